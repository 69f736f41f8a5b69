package sudoku.cli.lab;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.net.http.WebSocket;
import java.nio.file.Path;
import java.util.UUID;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A notebook with its kernel, driven through Jupyter's server as JupyterLab does it. */
final class OpenNotebook implements WebSocket.Listener, AutoCloseable {
    private static final ObjectMapper JSON = new ObjectMapper();
    private static final HttpClient HTTP = HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
    private static final int PATIENCE_SECONDS = 90;

    private final LabServer lab;
    private final JsonNode session;
    private final WebSocket socket;
    private final BlockingQueue<String> messages = new LinkedBlockingQueue<>();
    private final StringBuilder partial = new StringBuilder();

    /** Opens the notebook at this path within the server's folder. */
    OpenNotebook(LabServer lab, String path) throws IOException, InterruptedException {
        this.lab = lab;
        ObjectNode wanted = JSON.createObjectNode().put("path", path).put("type", "notebook")
                .put("name", Path.of(path).getFileName().toString());
        wanted.putObject("kernel").put("name", "sudoku");
        session = JSON.readTree(ask("POST", "/api/sessions", wanted.toString()));
        socket = HTTP.newWebSocketBuilder().header("Authorization", "token " + lab.token())
                .buildAsync(URI.create(lab.origin().replace("http", "ws") + kernel() + "/channels"), this).join();
    }

    /** Runs a new cell, and returns all that it shows as plain text. */
    String run(String code) throws IOException, InterruptedException {
        return run(UUID.randomUUID().toString(), code);
    }

    /** Runs the cell that has this id, with this code in it. */
    String run(String cell, String code) throws IOException, InterruptedException {
        return outputOf(execute(cell, code), "\0");
    }

    /** Runs a new cell, and presses the stop button once it has shown these words. */
    String runAndStop(String code, String words) throws IOException, InterruptedException {
        return outputOf(execute(UUID.randomUUID().toString(), code), words);
    }

    /** What Shift+Tab shows, with the cursor at the {@code |}. */
    String inspect(String code) throws IOException, InterruptedException {
        return outputOf(send("inspect_request", atCursor(code).put("detail_level", 0), ""), "\0");
    }

    /** What Tab offers, with the cursor at the {@code |}. */
    String complete(String code) throws IOException, InterruptedException {
        return outputOf(send("complete_request", atCursor(code), ""), "\0");
    }

    /** Calls the server's REST API, which must succeed. */
    String ask(String method, String path, String body) throws IOException, InterruptedException {
        HttpResponse<String> response = HTTP.send(HttpRequest.newBuilder(URI.create(lab.origin() + path))
                .header("Authorization", "token " + lab.token())
                .method(method, HttpRequest.BodyPublishers.ofString(body)).build(),
                HttpResponse.BodyHandlers.ofString());
        assertThat(response.statusCode()).as(response.body()).isBetween(200, 299);
        return response.body();
    }

    @Override
    public CompletionStage<?> onText(WebSocket from, CharSequence text, boolean last) {
        partial.append(text);
        if (last) {
            messages.add(partial.toString());
            partial.setLength(0);
        }
        from.request(1);
        return null;
    }

    @Override
    public void close() throws IOException {
        socket.abort();
        try {
            ask("DELETE", "/api/sessions/" + session.get("id").asText(), "");
        } catch (InterruptedException e) {
            throw new IOException(e);
        }
    }

    private String kernel() {
        return "/api/kernels/" + session.at("/kernel/id").asText();
    }

    private static ObjectNode atCursor(String code) {
        return JSON.createObjectNode().put("code", code.replace("|", "")).put("cursor_pos", code.indexOf('|'));
    }

    private String execute(String cell, String code) {
        return send("execute_request", JSON.createObjectNode().put("code", code).put("allow_stdin", true), cell);
    }

    private String send(String type, ObjectNode content, String cell) {
        String id = UUID.randomUUID().toString();
        ObjectNode message = JSON.createObjectNode().put("channel", "shell");
        message.putObject("header").put("msg_id", id).put("msg_type", type).put("session", "test").put("username", "")
                .put("version", "5.3");
        message.putObject("parent_header");
        message.putObject("metadata").put("cellId", cell);
        socket.sendText(message.set("content", content).toString(), true).join();
        return id;
    }

    /** A request is over once it has its reply and the kernel is idle, which come in either order. */
    private String outputOf(String request, String wordsToStopAt) throws IOException, InterruptedException {
        StringBuilder output = new StringBuilder();
        boolean pressed = false;
        for (int endings = 0; endings < 2;) {
            String next = messages.poll(PATIENCE_SECONDS, TimeUnit.SECONDS);
            assertThat(next).as("the kernel's next message, after: %s", output).isNotNull();
            JsonNode message = JSON.readTree(next);
            if (message.at("/parent_header/msg_id").asText().equals(request)) {
                JsonNode content = message.get("content");
                boolean isReply = message.at("/header/msg_type").asText().endsWith("_reply");
                endings += isReply || content.path("execution_state").asText().equals("idle") ? 1 : 0;
                output.append(content.path("text").asText()).append(content.at("/data/text~1plain").asText());
                content.path(isReply ? "matches" : "traceback").forEach(line -> output.append(line.asText() + "\n"));
            }
            if (!pressed && output.indexOf(wordsToStopAt) >= 0) {
                pressed = true;
                ask("POST", kernel() + "/interrupt", "");
            }
        }
        String plain = output.toString().replaceAll("\\e\\[[0-9;]*m", "").strip();
        // A hint is one sentence, wherever its lines are broken.
        return Pattern.compile("Hint: .*(\n {6}.*)*").matcher(plain)
                .replaceAll(hint -> Matcher.quoteReplacement(hint.group().replaceAll("\n +", " ")));
    }
}
