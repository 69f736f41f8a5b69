package sudoku.classroom.views;

import java.nio.charset.StandardCharsets;
import java.util.Base64;
import java.util.HexFormat;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.function.Uncheck;
import sudoku.grader.jvm.Fingerprint;

/**
 * The script that sorts and filters a page's table.
 *
 * @param hash by which the page's security policy allows this script, and no other
 */
public record TableScript(String code, String hash) {
    /** The script. */
    public static TableScript load() {
        String code = Uncheck.get(() -> IOUtils.toString(TableScript.class.getResource("table.js"),
                StandardCharsets.UTF_8)).replace("\r", "");
        byte[] digest = HexFormat.of()
                .parseHex(new Fingerprint().add(code.getBytes(StandardCharsets.UTF_8)).toString());
        return new TableScript(code, Base64.getEncoder().encodeToString(digest));
    }
}
