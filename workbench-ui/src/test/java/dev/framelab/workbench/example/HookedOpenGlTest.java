package dev.framelab.workbench.example;

import static org.assertj.core.api.Assertions.assertThat;

import dev.framelab.probes.sources.stream.StreamSource;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** The example on OpenGL, through the hooks that instrument writes. */
@Tag("wine")
class HookedOpenGlTest extends HookedEngineContract {
  @Override
  ExampleEngine build() {
    return ExampleEngine.OPENGL;
  }

  @Override
  String api() {
    return "OpenGL";
  }

  /** This build has symbols, so the hooks find the game's own call of Load. */
  @Override
  String siteOfBirths() throws IOException {
    return ExampleEngine.siteOf("Game/Faults.cpp", "never destroyed");
  }

  @Override
  String siteOfPairs() throws IOException {
    return ExampleEngine.siteOf("Engine/Graphics/OpenGL/Device.gl.cpp", "glDrawElements");
  }

  @Test
  void aProgramThatSomethingElseStartsIsPickedUpAndSoIsItsNextRun() throws Exception {
    for (String name : new String[] {"first.json", "second.json"}) {
      Path file = folder.resolve(name);
      ProcessBuilder command = Watched.command(build(), file, "--frames", "70");
      try (StreamSource source = StreamSource.awaitNext(Watched.WHOLE_RUN, line -> {})) {
        Tool.output(command.command());

        assertThat(source.awaitEnd(300_000)).isTrue();
        assertThat(source.paths().executable()).contains(build().executable().toRealPath());
        new Watched(source.analysis(), file).assertMatchesLedger();
      }
    }
  }

  /** Debian's 64-bit Wine cannot run it. */
  @Test
  void itBuildsFor32Bits() throws IOException {
    ByteBuffer program =
        ByteBuffer.wrap(Files.readAllBytes(ExampleEngine.OPENGL_32_BIT.executable()))
            .order(ByteOrder.LITTLE_ENDIAN);
    int header = program.getInt(0x3C);

    assertThat(program.getShort(header + 4)).as("its machine is x86").isEqualTo((short) 0x14C);
  }
}
