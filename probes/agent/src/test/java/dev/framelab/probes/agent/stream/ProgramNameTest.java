package dev.framelab.probes.agent.stream;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class ProgramNameTest {
  @Test
  void aProgramIsNamedAfterItsJarItsMainClassOrItsSource() {
    assertThat(ProgramName.of("my game.jar level 2", "my game.jar"))
        .isEqualTo(Path.of("my game.jar").toAbsolutePath().toString());
    assertThat(ProgramName.of("com.acme.Ship a.b", "lib")).isEqualTo("Ship");
    assertThat(ProgramName.of("com.acme/com.acme.Ship", "")).isEqualTo("Ship");
    assertThat(ProgramName.of("jdk.compiler/a.launcher.Main Ship.java 3", "")).isEqualTo("Ship");
    assertThat(ProgramName.of("", "")).isEmpty();
  }
}
