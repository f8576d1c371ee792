package dev.framelab.probes.recorder.games;

import dev.framelab.probes.common.files.BadInputException;
import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import org.jspecify.annotations.Nullable;

/** One source file, as the compiler sees it. It is not read until the compiler needs it. */
final class SourceText extends SimpleJavaFileObject {
  private static final int MAX_BYTES = 4 << 20;

  private final Path file;
  private final String shownName;
  private final String className;
  private @Nullable String text;

  /**
   * Names a file.
   *
   * @param shownName what errors call it
   * @param className the full name of the class that it should hold; empty for the game's own file
   */
  SourceText(Path file, String shownName, String className) {
    super(file.toUri(), JavaFileObject.Kind.SOURCE);
    this.file = file;
    this.shownName = shownName;
    this.className = className;
  }

  String className() {
    return className;
  }

  boolean wasRead() {
    return text != null;
  }

  /** Returns a line that the compiler has seen, counted from 1, or null if there is none. */
  @Nullable String line(long number) {
    return text == null || number < 1
        ? null
        : text.lines().skip(number - 1).findFirst().orElse(null);
  }

  @Override
  public String getName() {
    return shownName;
  }

  @Override
  public String getCharContent(boolean ignoreEncodingErrors) throws IOException {
    if (text == null) {
      text = read();
    }
    return text;
  }

  /** A download called "MyGame (1).java" is still MyGame. */
  @Override
  public boolean isNameCompatible(String simpleName, JavaFileObject.Kind kind) {
    return className.isEmpty()
        ? !simpleName.endsWith("-info")
        : super.isNameCompatible(simpleName, kind);
  }

  private String read() throws IOException {
    if (Files.size(file) > MAX_BYTES) {
      throw new BadInputException(file + " is larger than the limit of 4 MiB.");
    }
    String whole;
    try {
      whole = Files.readString(file).replace("\uFEFF", "");
    } catch (CharacterCodingException e) {
      throw new BadInputException(file + " is in another encoding. Save it as UTF-8.");
    }
    if (whole.indexOf('\0') >= 0) {
      throw new BadInputException(file + " is UTF-16, or is not text. Save it as UTF-8.");
    }
    return whole;
  }
}
