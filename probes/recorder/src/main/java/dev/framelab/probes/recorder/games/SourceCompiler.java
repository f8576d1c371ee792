package dev.framelab.probes.recorder.games;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.framelab.probes.common.files.BadInputException;
import dev.framelab.probes.common.files.MissingToolException;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.net.URI;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.TreeMap;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;

/** Compiles one source file in memory, so that nothing is written beside it. */
final class SourceCompiler {
  private static final int MAX_SOURCE_BYTES = 4 << 20;
  private static final List<String> OPTIONS = List.of("-g", "-proc:none", "-Xmaxerrs", "20");

  private SourceCompiler() {}

  static List<Class<?>> compile(Path file) throws IOException {
    JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
    if (compiler == null) {
      throw new MissingToolException(
          "This Java has no compiler. Install a JDK to run " + file + ".");
    }
    String text = read(file);
    Map<String, ByteArrayOutputStream> classes = new TreeMap<>();
    DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();
    try (StandardJavaFileManager disk = compiler.getStandardFileManager(diagnostics, null, UTF_8)) {
      disk.setLocation(StandardLocation.SOURCE_PATH, List.of());
      List<JavaFileObject> units = List.of(source(file, text));
      if (!compiler
          .getTask(null, intoMemory(disk, classes), diagnostics, OPTIONS, null, units)
          .call()) {
        throw new BadInputException(
            file.getFileName() + " does not compile.\n" + errors(file, text, diagnostics));
      }
    }
    System.gc(); // Or the compiler's garbage would pause the game's frames.
    return new SourceClassLoader(file, classes).loadAll();
  }

  private static String read(Path file) throws IOException {
    if (Files.size(file) > MAX_SOURCE_BYTES) {
      throw new BadInputException(file + " is larger than the limit of 4 MiB.");
    }
    String text;
    try {
      text = Files.readString(file).replace("\uFEFF", "");
    } catch (CharacterCodingException e) {
      throw new BadInputException(file + " is in another encoding. Save it as UTF-8.");
    }
    if (text.indexOf('\0') >= 0) {
      throw new BadInputException(file + " is UTF-16, or is not text. Save it as UTF-8.");
    }
    return text;
  }

  private static String errors(Path file, String text, DiagnosticCollector<JavaFileObject> all) {
    List<String> lines = text.lines().toList();
    StringJoiner errors = new StringJoiner("\n");
    for (Diagnostic<? extends JavaFileObject> error : all.getDiagnostics()) {
      if (error.getKind() == Diagnostic.Kind.ERROR) {
        int line = (int) error.getLineNumber();
        String place = file.getFileName() + (line > 0 ? ":" + line : "");
        errors.add(place + ": error: " + error.getMessage(null));
        if (line > 0 && line <= lines.size()) {
          errors.add("    " + lines.get(line - 1).strip());
        }
      }
    }
    return errors.toString();
  }

  private static JavaFileObject source(Path file, String text) {
    return new SimpleJavaFileObject(file.toUri(), JavaFileObject.Kind.SOURCE) {
      @Override
      public CharSequence getCharContent(boolean ignoreEncodingErrors) {
        return text;
      }

      /** A download called "MyGame (1).java" is still MyGame. */
      @Override
      public boolean isNameCompatible(String simpleName, JavaFileObject.Kind kind) {
        return !simpleName.endsWith("-info");
      }
    };
  }

  private static JavaFileManager intoMemory(
      JavaFileManager disk, Map<String, ByteArrayOutputStream> classes) {
    return new ForwardingJavaFileManager<>(disk) {
      @Override
      public JavaFileObject getJavaFileForOutput(
          JavaFileManager.Location location,
          String name,
          JavaFileObject.Kind kind,
          FileObject sibling) {
        return new SimpleJavaFileObject(URI.create("memory:/class"), kind) {
          @Override
          public OutputStream openOutputStream() {
            return classes.computeIfAbsent(name, unused -> new ByteArrayOutputStream());
          }
        };
      }
    };
  }
}
