package sudoku.lab;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserType;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Playwright;
import com.microsoft.playwright.assertions.PlaywrightAssertions;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Takes a lesson as a student does, in real JupyterLab in Chromium. */
class BrowserIT {
    private static final String LESSON = "lesson-2-cell-domains.ipynb";
    private static final int PATIENCE_MILLIS = 60_000;

    private Page page;

    @Test
    void aStudentRunsALessonMovesTheReplayFailsAnExerciseAndPassesIt(@TempDir Path scratch)
            throws IOException, InterruptedException {
        Jupyter jupyter = TestEnvironment.jupyter(scratch);
        Optional<Path> chromium = findChromium();
        TestEnvironment.require(chromium.isPresent(), "there is no Chromium on the PATH or in CHROMIUM");
        Lesson lesson = Lesson.all().stream().filter(each -> each.name().equals(LESSON)).findFirst().orElseThrow();
        PlaywrightAssertions.setDefaultAssertionTimeout(PATIENCE_MILLIS);
        try (LabServer lab = LabServer.start(jupyter, LESSON);
                Playwright playwright = Playwright.create(
                        new Playwright.CreateOptions().setEnv(Map.of("PLAYWRIGHT_SKIP_BROWSER_DOWNLOAD", "1")));
                Browser browser = playwright.chromium().launch(
                        new BrowserType.LaunchOptions().setExecutablePath(chromium.get()))) {
            page = browser.newPage();
            page.setDefaultTimeout(PATIENCE_MILLIS);
            // The pictures must work offline, so whatever is not the lab's own is refused.
            page.route(url -> !url.startsWith(lab.origin()), route -> route.abort());
            page.navigate(lab.lessonUrl());
            runAllCells();
            moveTheReplay();
            failThenPass(lesson.exercises().get(0));
        }
    }

    private void runAllCells() {
        // JupyterLab sometimes misses IJava's first word, and calls it unknown until a cell has run.
        assertThat(page.locator("#jp-main-statusbar")).containsText(Pattern.compile("Sudoku course. . (Idle|Unknown)"));
        page.locator(".lm-MenuBar-itemLabel").getByText("Run").click();
        page.locator(".lm-Menu [data-command='runmenu:run-all']").click();
        assertThat(page.locator(".jp-OutputArea table")).containsText("Solved after 7 cycles.");
        assertThat(page.locator("[data-mime-type='application/vnd.jupyter.stderr']")).hasCount(0);
    }

    private void moveTheReplay() {
        Locator replay = page.locator(".sudoku-replay");
        Locator placed = replay.locator(".placed text");
        assertThat(placed).hasCount(44);
        replay.locator("input").fill("10");
        assertThat(replay.locator(".position")).hasText("Move 10 of 44");
        assertThat(replay.locator(".move")).hasText(Pattern.compile("r\\dc\\d = \\d: its only candidate"));
        assertThat(placed).hasCount(10);
        replay.locator("[name=next]").click();
        assertThat(placed).hasCount(11);
        page.keyboard().press("ArrowRight");
        assertThat(placed).hasCount(12);
        page.keyboard().press("Home");
        assertThat(placed).hasCount(0);
    }

    private void failThenPass(Lesson.Exercise exercise) {
        Locator check = page.locator(".jp-Notebook .jp-Cell").nth(exercise.cell() + 1).locator(".sudoku-check");
        assertThat(check).containsText("Not attempted yet");
        Slip slip = Slip.in(exercise).get(0);
        answer(exercise, slip.madeIn(exercise.answer()));
        assertThat(check).containsText(slip.feedback());
        assertThat(check.locator("svg")).isVisible();
        answer(exercise, exercise.answer());
        assertThat(check).containsText("Passed");
    }

    private void answer(Lesson.Exercise exercise, String code) {
        Locator cell = page.locator(".jp-Notebook .jp-Cell").nth(exercise.cell());
        cell.scrollIntoViewIfNeeded();
        cell.locator(".cm-content").click();
        page.keyboard().press("ControlOrMeta+A");
        page.keyboard().insertText(code);
        page.keyboard().press("Shift+Enter");
        assertThat(page.locator(".jp-Cell.jp-mod-active")).containsText(exercise.check());
        page.keyboard().press("Shift+Enter");
    }

    private static Optional<Path> findChromium() {
        Stream<Path> onPath = Stream.of(System.getenv("PATH").split(File.pathSeparator))
                .flatMap(folder -> List.of("chromium", "chromium-browser").stream().map(name -> Path.of(folder, name)));
        return Stream.concat(Stream.ofNullable(System.getenv("CHROMIUM")).map(Path::of), onPath)
                .filter(Files::isExecutable)
                .findFirst();
    }
}
