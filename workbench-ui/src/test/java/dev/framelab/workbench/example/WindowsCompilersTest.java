package dev.framelab.workbench.example;

import static dev.framelab.workbench.example.Strictly.words;
import static org.assertj.core.api.Assertions.assertThat;

import dev.framelab.probes.cpp.Instrumenter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** framelab.h and the hooks, under each compiler for Windows that Debian has. */
@Tag("wine")
class WindowsCompilersTest {
  /** MinGW-w64 drops each interface's GUID, which Microsoft's dialect needs for __uuidof. */
  private static final String INTERFACES_WITH_GUIDS =
      """
      #include_next <rpcndr.h>
      #undef MIDL_INTERFACE
      #define MIDL_INTERFACE(guid) struct __declspec(uuid(guid))
      """;

  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource({
    "x86_64, -DNO_WINDOWS_H",
    "x86_64, -DWINDOWS_H_BEFORE",
    "x86_64, -DWINDOWS_H_AFTER",
    "i686, -DWINDOWS_H_AFTER",
    "i686, -DFRAMELAB_DISABLE"
  })
  void theHeaderGivesNoWarningInGccOrClang(String processor, String option) {
    Strictly.assertNoWarning(words(processor + "-w64-mingw32-g++-posix -std=c++17 " + option));

    List<String> clang = new ArrayList<>(words("clang++ -std=c++17 -nostdinc++ " + option));
    clang.add("--target=" + processor + "-w64-mingw32");
    Strictly.mingwLibrary(processor).forEach(path -> clang.add("-isystem" + path));
    Strictly.assertNoWarning(clang);
  }

  @Test
  void theHeaderDefinesNoMacroButItsOwnAndTheStandardLibrarys() throws IOException {
    Set<String> standard = macrosAfter("#include <atomic>\n#include <bits/stdc++.h>\n");
    Set<String> added = macrosAfter("#include \"framelab.h\"\n");
    added.removeAll(standard);

    assertThat(standard).doesNotContain("min", "near", "CreateFile", "_WINDOWS_");
    assertThat(added).contains("FRAMELAB_ZONE").allMatch(name -> name.startsWith("FRAMELAB_"));
  }

  /**
   * Without clang's own macro, the branches that are for MSVC alone are compiled. Clang's intrin.h
   * clashes with the stand-ins, which declare the same functions, so it is then left out.
   */
  @ParameterizedTest
  @CsvSource({
    "x86_64, -DEAE6320_PLATFORM_D3D -D_DEBUG",
    "i686, -DEAE6320_PLATFORM_GL -DNDEBUG",
    "x86_64, -DEAE6320_PLATFORM_D3D -DNDEBUG -U__clang__ -D__INTRIN_H",
    "i686, -DEAE6320_PLATFORM_GL -DFRAMELAB_NO_DRAW_HOOKS -U__clang__ -D__INTRIN_H",
    "x86_64, -DEAE6320_PLATFORM_D3D -DFRAMELAB_DISABLE"
  })
  void theHookedExampleGivesNoWarningInMsvcMode(String processor, String options)
      throws IOException {
    Path root = instrumentedCopy();
    List<String> command = msvcMode(processor, root, "/std:c++17 " + options);
    command.add(ExampleEngine.asOneFile(root, folder.resolve("all.cpp")));

    assertThat(Tool.output(command)).isEmpty();
  }

  @Test
  void aFileInCOrInOlderCppSurvivesTheForcedInclude() throws IOException {
    Path root = instrumentedCopy();
    List<String> command = msvcMode("x86_64", root, "-DEAE6320_PLATFORM_D3D");
    // MSVC's default standard is C++14.
    for (String name : List.of("library.c", "tool.cpp")) {
      command.add(Files.writeString(folder.resolve(name), "int answer = 42;\n").toString());
    }

    assertThat(Tool.output(command)).isEmpty();
  }

  private Path instrumentedCopy() throws IOException {
    Path root = ExampleEngine.copyInto(folder.resolve("Lighthouse"));
    Instrumenter.add(root);
    return root;
  }

  /**
   * Clang's cl driver, with Microsoft's dialect and ABI. Microsoft's headers are not free, so
   * MinGW-w64's stand in for the Windows SDK and the C library, and GCC's for the C++ library.
   */
  private List<String> msvcMode(String processor, Path root, String options) throws IOException {
    List<String> command =
        new ArrayList<>(words("clang --driver-mode=cl /W4 /WX /Zs /EHsc /permissive-"));
    command.add("--target=" + processor + "-pc-windows-msvc");
    // This is Visual Studio 2019, which the course's projects ask for.
    command.add("-fms-compatibility-version=19.29");
    command.addAll(words("-DEAE6320_PLATFORM_WINDOWS -DUNICODE -D_UNICODE " + options));
    command.addAll(List.of("-I" + root.resolve("FrameLab"), "-I" + root, "/FIframelab_hooks.h"));

    // The stand-ins need these macros of GCC's.
    command.addAll(words("-Xclang -fgnuc-version=12 -D__STRICT_ANSI__ -D__declspec=__declspec"));
    if (processor.equals("i686")) {
      command.add("-D_X86_");
    }
    Path mended = Files.createDirectory(folder.resolve("mended"));
    Files.writeString(mended.resolve("rpcndr.h"), INTERFACES_WITH_GUIDS);
    command.add("-imsvc" + mended);
    Strictly.mingwLibrary(processor).forEach(path -> command.add("-imsvc" + path));
    command.addAll(List.of("-imsvc/usr/share/mingw-w64/include", "--"));
    return command;
  }

  private Set<String> macrosAfter(String text) throws IOException {
    Path file = Files.writeString(folder.resolve("include.cpp"), text);
    List<String> command = new ArrayList<>(words("x86_64-w64-mingw32-g++-posix -std=c++17 -E -dM"));
    command.addAll(List.of("-I" + ExampleEngine.HEADERS, file.toString()));
    return Tool.output(command)
        .lines()
        .map(line -> line.replaceFirst("#define (\\w+).*", "$1"))
        .collect(Collectors.toCollection(TreeSet::new));
  }
}
