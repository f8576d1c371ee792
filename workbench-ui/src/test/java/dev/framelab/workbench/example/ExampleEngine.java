package dev.framelab.workbench.example;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;
import static org.assertj.core.api.Assertions.assertThat;

import dev.framelab.probes.cpp.Instrumenter;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.CRC32;

/**
 * The builds of the example engine. Each is made when it is first needed, and is shared by every
 * test JVM until a source changes. A Windows build is made from a copy that has FrameLab's hooks.
 */
public enum ExampleEngine {
  GCC("g++", ""),
  CLANG_THREAD_SANITIZER("clang++", "-fsanitize=thread -gline-tables-only"),
  DIRECT3D("x86_64-w64-mingw32-g++-posix", "-DEAE6320_PLATFORM_D3D"),
  OPENGL("x86_64-w64-mingw32-g++-posix", "-DEAE6320_PLATFORM_GL -gdwarf-4"),
  OPENGL_32_BIT("i686-w64-mingw32-g++-posix", "-DEAE6320_PLATFORM_GL"),
  DIRECT3D_NO_DRAW_HOOKS(
      "x86_64-w64-mingw32-g++-posix", "-DEAE6320_PLATFORM_D3D -DFRAMELAB_NO_DRAW_HOOKS");

  private static final Path NATIVE = Path.of("../probes/native").toAbsolutePath().normalize();

  /** The example's own folder, which no test may change. */
  public static final Path SOURCES = NATIVE.resolve("example");

  /** The folder of framelab.h. */
  public static final Path HEADERS = NATIVE.resolve("src/main/cpp");

  /** The frame in which a fault's switch acts. */
  public static final int FAULTY_FRAME = 40;

  private static final String EVERYWHERE =
      "-std=c++17 -O0 -pthread -Wall -Wextra -Wpedantic -Wconversion -Wshadow -Werror";
  private static final String WINDOWS =
      "-DEAE6320_PLATFORM_WINDOWS -static -ld3d11 -ld3dcompiler -lopengl32 -lgdi32";

  private final String compiler;
  private final String options;

  ExampleEngine(String compiler, String options) {
    this.compiler = compiler;
    this.options = options;
  }

  /** Runs it, under Wine if it is for Windows. */
  public List<String> command(String... switches) {
    List<String> command = new ArrayList<>();
    if (isForWindows()) {
      command.add("wine");
    } else if (this == CLANG_THREAD_SANITIZER) {
      command.addAll(withoutRandomAddresses());
    }
    command.add(executable().toString());
    command.addAll(List.of(switches));
    return command;
  }

  public synchronized Path executable() {
    try {
      Path folder = Path.of("target/example", name() + "-" + fingerprint()).toAbsolutePath();
      Path program = folder.resolve(isForWindows() ? "Lighthouse.exe" : "lighthouse");
      Files.createDirectories(folder);
      try (FileChannel lock = FileChannel.open(folder.resolve("lock"), CREATE, WRITE)) {
        lock.lock();
        if (!Files.exists(program)) {
          Files.move(build(Files.createTempDirectory(folder, "build")), program);
        }
      }
      return program;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  boolean isForWindows() {
    return compiler.contains("mingw");
  }

  /** Copies the example into a folder, so that a test may instrument it. */
  public static Path copyInto(Path folder) throws IOException {
    for (Path file : filesUnder(SOURCES)) {
      Path copy = folder.resolve(SOURCES.relativize(file));
      Files.createDirectories(copy.getParent());
      Files.copy(file, copy);
    }
    return folder;
  }

  /** The site, such as {@code Faults.cpp:12}, of the only line of that file that has the text. */
  public static String siteOf(String file, String text) throws IOException {
    Path path = SOURCES.resolve(file);
    List<String> lines = Files.readAllLines(path);
    int[] found =
        IntStream.range(0, lines.size()).filter(i -> lines.get(i).contains(text)).toArray();
    assertThat(found).as("the lines of %s that have \"%s\"", file, text).hasSize(1);
    return path.getFileName() + ":" + (found[0] + 1);
  }

  private Path build(Path folder) throws IOException {
    List<String> command = new ArrayList<>(List.of(compiler));
    if (isForWindows()) {
      Path root = copyInto(Files.createDirectory(folder.resolve("Lighthouse")));
      Instrumenter.add(root);
      command.addAll(List.of("-I" + root.resolve("FrameLab"), "-I" + root));
      command.addAll(List.of("-include", root.resolve("FrameLab/framelab_hooks.h").toString()));
      // Two files, since the hooks must work across the files of a program.
      command.add(asOneFile(root.resolve("Engine"), folder.resolve("engine.cpp")));
      command.add(asOneFile(root.resolve("Game"), folder.resolve("game.cpp")));
      command.addAll(List.of(WINDOWS.split(" ")));
    } else {
      command.addAll(List.of("-I" + HEADERS, "-I" + SOURCES));
      command.add(asOneFile(SOURCES, folder.resolve("all.cpp")));
    }
    Path program = folder.resolve("program.exe");
    command.addAll(List.of((EVERYWHERE + " " + options).split(" ")));
    command.addAll(List.of("-o", program.toString()));
    Tool.output(command);
    return program;
  }

  /** Most of the compiler's time goes on system headers, which one file reads only once. */
  static String asOneFile(Path sources, Path file) throws IOException {
    List<String> includes =
        filesUnder(sources).stream()
            .filter(source -> source.toString().endsWith(".cpp"))
            .map(source -> "#include \"" + source + "\"")
            .toList();
    return Files.write(file, includes).toString();
  }

  private String fingerprint() throws IOException {
    CRC32 sum = new CRC32();
    sum.update((EVERYWHERE + WINDOWS + options).getBytes(StandardCharsets.UTF_8));
    for (Path folder : List.of(SOURCES, HEADERS)) {
      for (Path file : filesUnder(folder)) {
        sum.update(Files.readAllBytes(file));
      }
    }
    return Long.toHexString(sum.getValue());
  }

  /** Leaves out what following the example's README adds to its folder. */
  private static List<Path> filesUnder(Path folder) throws IOException {
    List<Path> added =
        Stream.of("target", ".vs", "FrameLab", "Directory.Build.targets")
            .map(folder::resolve)
            .toList();
    try (Stream<Path> files = Files.walk(folder)) {
      return files
          .filter(file -> Files.isRegularFile(file) && added.stream().noneMatch(file::startsWith))
          .sorted()
          .toList();
    }
  }

  /**
   * ThreadSanitizer cannot start where the kernel scatters addresses very widely. Some containers
   * forbid turning that off, and there it has to do without.
   */
  private static List<String> withoutRandomAddresses() {
    boolean allowed = Tool.run(new ProcessBuilder("setarch", "-R", "true")).status() == 0;
    return allowed ? List.of("setarch", "-R") : List.of();
  }
}
