package sudoku.grader.intake.sites;

import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import sudoku.grader.gradebook.Ids;
import sudoku.grader.intake.archives.Item;
import sudoku.grader.submission.Site;
import sudoku.grader.submission.Student;

/**
 * {@code NAME_NUMBER_assignsubmission_file}, as a folder or before each file's name. The name and the number are a
 * participant's or a team's, and only the worksheet tells which. Moodle's default team has no number.
 */
final class MoodleLayout implements SiteLayout {
    private static final Pattern NAME = Pattern.compile("(.*?)(?:_(\\d*))?_assignsubmission_[a-z]+(?:_(.*))?$");

    @Override
    public Site site() {
        return Site.MOODLE;
    }

    @Override
    public boolean names(Item entry) {
        return NAME.matcher(entry.name()).matches();
    }

    @Override
    public List<Share> shareOwn(List<Item> entries, Ids known) {
        return entries.stream().map(MoodleLayout::shareOf).toList();
    }

    private static Share shareOf(Item entry) {
        MatchResult parts = NAME.matcher(entry.name()).results().findFirst().orElseThrow();
        Student owner = new Student(StringUtils.defaultIfEmpty(parts.group(2), parts.group(1)), parts.group(1),
                Student.Status.HANDED_IN);
        return new Share(Site.MOODLE, owner,
                new Item.Renamed(StringUtils.defaultIfEmpty(parts.group(3), "submission"), entry));
    }
}
