package dev.framelab.workbench.watch;

import static org.assertj.core.api.Assertions.assertThat;

import dev.framelab.probes.cpp.Instrumenter;
import dev.framelab.workbench.example.ExampleEngine;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ProgramSolutionTest {
  @TempDir Path folder;

  @Test
  void aSolutionIsNamedOnlyIfTheProgramsFilesPointToItAlone() throws IOException {
    Path one = Instrumenter.add(ExampleEngine.copyInto(folder.resolve("one"))).root();
    Path other = Instrumenter.add(ExampleEngine.copyInto(folder.resolve("other"))).root();
    Path outside = folder.resolve("build/game.exe");
    Path source = one.resolve("Game/Main.cpp");
    assertThat(ProgramSolution.around(List.of(outside))).isEmpty();
    assertThat(ProgramSolution.around(List.of(outside, source))).contains(one);
    assertThat(ProgramSolution.around(List.of(other.resolve("game.exe"), source))).isEmpty();
  }
}
