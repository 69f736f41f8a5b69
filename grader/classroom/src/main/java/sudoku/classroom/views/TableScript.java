package sudoku.classroom.views;

import java.net.URL;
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
        URL resource = TableScript.class.getResource("table.js");
        // A browser drops carriage returns before it checks the hash.
        String code = Uncheck.get(() -> IOUtils.toString(resource, StandardCharsets.UTF_8)).replace("\r", "");
        String sha256InHex = new Fingerprint().add(code.getBytes(StandardCharsets.UTF_8)).toString();
        byte[] sha256 = HexFormat.of().parseHex(sha256InHex);
        return new TableScript(code, Base64.getEncoder().encodeToString(sha256));
    }
}
