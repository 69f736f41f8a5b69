import java.nio.file.Path;
import java.util.function.*;
import java.util.stream.*;
import tech.tablesaw.api.*;
