package dev.framelab.probes.memory.clang;

import dev.framelab.probes.common.files.Scratch;
import dev.framelab.probes.common.sizes.Target;
import dev.framelab.probes.memory.layout.Build;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** The three things that clang is asked to do with one file, for one build. */
record Compiler(Clang clang, Scratch scratch, Build build) {
  private static final String UNIT = "unit.cpp";

  Clang.Output preprocess(Path main, Includes includes, Sources sources) throws IOException {
    List<String> arguments = flags();
    // Code that asks which compiler this is must get MSVC's answer.
    arguments.addAll(List.of("-U__clang__", "-U__llvm__"));
    sources.definesFor(build).forEach(define -> arguments.add("-D" + define));
    arguments.addAll(includes.arguments());
    arguments.addAll(List.of("-E", main.toString()));
    return clang.run(scratch, arguments);
  }

  Clang.Output dumpTree(String preprocessed) throws IOException {
    return parse(preprocessed, "", "-ast-dump=json");
  }

  Clang.Output dumpLayouts(String preprocessed, String probe) throws IOException {
    // The "-complete" form of this flag ignores a trailing "packed", and it crashes clang 14.
    return parse(preprocessed, probe, "-fdump-record-layouts");
  }

  private Clang.Output parse(String preprocessed, String probe, String dump) throws IOException {

    String text = preprocessed + SourceText.asBytes(probe) + "\n// end\n";
    Files.writeString(scratch.folder().resolve(UNIT), text, StandardCharsets.ISO_8859_1);
    List<String> arguments = flags();
    // Asking for code completions makes clang skip function bodies, whose errors touch no layout.
    // The request points into the closing "// end" comment, where there are none to print.
    String end = UNIT + ":" + text.lines().count() + ":4";
    arguments.addAll(
        List.of("-fsyntax-only", "-Xclang", dump, "-Xclang", "-code-completion-at=" + end, UNIT));
    return clang.run(scratch, arguments);
  }

  private List<String> flags() {
    String cpu = build.target() == Target.X64 ? "x86_64" : "i686";
    return new ArrayList<>(
        List.of(
            "--target=" + cpu + "-pc-windows-msvc",
            "-std=c++17",
            "-fms-compatibility-version=19.29",
            "-nostdinc",
            "-w",
            "-Wno-invalid-constexpr",
            "-ferror-limit=0",
            // Typo correction would turn an undeclared uint64_t into uint16_t.
            "-fno-spell-checking",
            "-fno-crash-diagnostics",
            "-fno-caret-diagnostics",
            "-fno-color-diagnostics",
            "-fdiagnostics-format=clang",
            "-fno-access-control"));
  }
}
