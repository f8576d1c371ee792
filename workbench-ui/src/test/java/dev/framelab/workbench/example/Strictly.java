package dev.framelab.workbench.example;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Compilers at their highest levels of warning. */
final class Strictly {
  static final String EVERY_MACRO = "src/test/cpp/every_macro.cpp";

  /** GCC has no switch for all its warnings, and finds some of them only while it optimises. */
  private static final String GCC =
      "-O2 -S -o /dev/null -Werror -Wall -Wextra -Wpedantic -Wconversion -Wsign-conversion"
          + " -Warith-conversion -Wshadow -Wold-style-cast -Wuseless-cast -Wcast-qual"
          + " -Wcast-align=strict -Wdouble-promotion -Wfloat-equal -Wformat=2 -Wundef"
          + " -Wnull-dereference -Wlogical-op -Wduplicated-cond -Wduplicated-branches"
          + " -Wzero-as-null-pointer-constant -Wextra-semi -Wnon-virtual-dtor -Woverloaded-virtual"
          + " -Wsuggest-override -Wmissing-declarations -Wswitch-enum -Wswitch-default -Wnoexcept"
          + " -Wctor-dtor-privacy -Wsign-promo -Wstrict-null-sentinel -Warray-bounds=2"
          + " -Wstringop-overflow=4 -Wshift-overflow=2 -Wvla -Walloca -Weffc++";

  /** The two that are left out say only that the code is newer than C++98. */
  private static final String CLANG =
      "-fsyntax-only -Werror -Weverything -Wno-c++98-compat -Wno-c++98-compat-pedantic";

  private Strictly() {}

  /** Compiles every macro of framelab.h. The command is the compiler and any further options. */
  static void assertNoWarning(List<String> command) {
    List<String> all = new ArrayList<>(command);
    all.addAll(words(command.get(0).startsWith("clang") ? CLANG : GCC));
    all.addAll(List.of("-I" + ExampleEngine.HEADERS, EVERY_MACRO));
    assertThat(Tool.output(all)).isEmpty();
  }

  /** The folders of MinGW-w64's C++ library, for x86_64 or i686. */
  static List<Path> mingwLibrary(String processor) {
    String target = processor + "-w64-mingw32";
    String libgcc = Tool.output(List.of(target + "-g++-posix", "-print-libgcc-file-name")).strip();
    Path library = Path.of(libgcc).resolveSibling("include/c++");
    return List.of(library, library.resolve(target));
  }

  static List<String> words(String line) {
    return List.of(line.strip().split(" +"));
  }
}
