package dev.framelab.probes.recorder.games;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.util.JavacTask;
import dev.framelab.probes.common.code.SourceTree;
import dev.framelab.probes.common.files.BadInputException;
import dev.framelab.probes.common.files.MissingToolException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.StringJoiner;
import javax.lang.model.SourceVersion;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;

/**
 * Compiles a game's source file and the source files that it needs. It works in memory, so that
 * nothing is written beside them.
 */
final class SourceCompiler {
  /** A source file wins over a class on the class path, whichever of them is newer. */
  private static final List<String> OPTIONS =
      List.of("-g", "-proc:none", "-Xmaxerrs", "20", "-implicit:class", "-Xprefer:source");

  private SourceCompiler() {}

  static SourceClassLoader compile(Path file) throws IOException {
    JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
    if (compiler == null) {
      throw new MissingToolException(
          "This Java has no compiler. Install a JDK to run " + file + ".");
    }
    SourceClassLoader loader = compile(compiler, file);
    System.gc(); // Or the compiler's garbage would pause the game's frames.
    return loader;
  }

  private static SourceClassLoader compile(JavaCompiler compiler, Path file) throws IOException {
    SourceText game = new SourceText(file, String.valueOf(file.getFileName()), "");
    game.getCharContent(false); // Here a file that cannot be read is not a compiler's error.
    DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();
    try (StandardJavaFileManager disk = compiler.getStandardFileManager(diagnostics, null, UTF_8)) {
      disk.setLocation(StandardLocation.SOURCE_PATH, List.of());
      SourceTree tree = SourceTree.around(file, packageOf(compiler, disk, game));
      // A file that compiles alone needs no other, so no neighbour may hide a class that it
      // imports.
      SourceFiles alone = new SourceFiles(disk, tree, /* offersSources= */ false);
      if (call(compiler.getTask(null, alone, error -> {}, OPTIONS, null, List.of(game)))) {
        return new SourceClassLoader(tree, alone.classes, alone.ownClasses);
      }
      SourceFiles files = new SourceFiles(disk, tree, /* offersSources= */ true);
      if (!call(compiler.getTask(null, files, diagnostics, OPTIONS, null, List.of(game)))) {
        throw new BadInputException(
            game.getName() + " does not compile.\n" + errors(diagnostics, files.namesRead()));
      }
      return new SourceClassLoader(tree, files.classes, files.ownClasses);
    }
  }

  /** Errors are passed over here, since compiling the file meets them again. */
  private static String packageOf(JavaCompiler compiler, JavaFileManager disk, SourceText game)
      throws IOException {
    JavacTask task =
        (JavacTask) compiler.getTask(null, disk, error -> {}, OPTIONS, null, List.of(game));
    CompilationUnitTree unit = task.parse().iterator().next();
    String name = Objects.toString(unit.getPackageName(), "");
    return SourceVersion.isName(name) ? name : "";
  }

  /** The compiler wraps what a {@link SourceText} throws. */
  private static boolean call(JavaCompiler.CompilationTask task) {
    try {
      return task.call();
    } catch (RuntimeException e) {
      throw e.getCause() instanceof BadInputException cause ? cause : e;
    }
  }

  private static String errors(DiagnosticCollector<JavaFileObject> all, List<String> others) {
    StringJoiner errors = new StringJoiner("\n");
    for (Diagnostic<? extends JavaFileObject> error : all.getDiagnostics()) {
      if (error.getKind() != Diagnostic.Kind.ERROR) {
        continue;
      }
      String message = "error: " + error.getMessage(null);
      if (error.getSource() instanceof SourceText source) {
        long number = error.getLineNumber();
        errors.add(source.getName() + (number > 0 ? ":" + number : "") + ": " + message);
        String line = source.line(number);
        if (line != null) {
          errors.add("    " + line.strip());
        }
      } else {
        errors.add(message);
      }
    }
    // A file such as Camera.java hides the engine's class of that name, which no error would say.
    if (!others.isEmpty()) {
      errors.add("It was compiled with " + String.join(", ", others) + ".");
    }
    return errors.toString();
  }
}
