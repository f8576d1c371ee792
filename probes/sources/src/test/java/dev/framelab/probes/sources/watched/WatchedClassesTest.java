package dev.framelab.probes.sources.watched;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.awaitility.Awaitility.await;

import dev.framelab.lwjglgames.Populous;
import dev.framelab.probes.common.code.OwnCode;
import dev.framelab.probes.common.sizes.ByteMap;
import dev.framelab.probes.common.sizes.ClassCensus;
import dev.framelab.probes.common.stream.CensusRecords;
import dev.framelab.probes.run.model.LogLine;
import dev.framelab.probes.run.model.Run;
import dev.framelab.probes.sources.stream.StreamSource;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("display")
class WatchedClassesTest {
  private static final Duration PATIENCE = Duration.ofMinutes(2);
  private static final boolean COMPACT = Runtime.version().feature() >= 25;

  @Test
  void aGameThatEndsIsCountedAndMeasuredWithoutASound() throws InterruptedException {
    ProcessBuilder game = Games.command(Populous.class, "5");
    game.command().add(1, "-XX:+UseG1GC");
    if (COMPACT) {
      game.command().add(1, "-XX:+UseCompactObjectHeaders");
    }
    Run run;
    try (StreamSource source =
        StreamSource.start(game, Games.WHOLE, Map.of(CensusRecords.OPTION, "1000"), line -> {})) {
      source.awaitEnd(Long.MAX_VALUE);
      run = source.recording().snapshot();
    }

    ClassCensus census = requireNonNull(run.census());
    assertThat(census.failure()).isEmpty();
    assertThat(census.frame()).isEqualTo(4);
    assertThat(census.ending()).isTrue();
    assertThat(census.classes())
        .extracting(
            ClassCensus.Entry::shortName,
            ClassCensus.Entry::alive,
            ClassCensus.Entry::eachBytes,
            ClassCensus.Entry::paddingBytes)
        .contains(
            tuple("Populous.Enemy", 29_700L, COMPACT ? 24L : 32L, COMPACT ? 3L : 7L),
            tuple("Populous.Spot", 7L, COMPACT ? 16L : 24L, COMPACT ? 0L : 4L),
            tuple("Populous (a lambda)", 3L, COMPACT ? 16L : 24L, COMPACT ? 0L : 4L),
            tuple("Populous.Unborn", 0L, COMPACT ? 24L : 32L, COMPACT ? 0L : 4L),
            tuple("Populous.Enemy[]", 1L, null, null));
    assertThat(requireNonNull(census.classes().get(0).map()).spans())
        .extracting(ByteMap.Span::name)
        .containsExactlyElementsOf(
            COMPACT
                ? List.of("object header", "id", "health", "angry", "padding")
                : List.of("object header", "health", "id", "angry", "padding"));
    assertThat(census.classes())
        .filteredOn(entry -> entry.name().endsWith("$Loader"))
        .singleElement()
        .matches(loader -> loader.bytes() > 64 && loader.paddingBytes() == null);
    assertThat(census.classes())
        .allMatch(entry -> entry.name().startsWith("dev.framelab.lwjglgames."));
    // GLFW and a newer Java have their own things to say on the error output.
    assertThat(run.log())
        .allMatch(
            line ->
                line.source() == LogLine.Origin.ERR && !line.text().contains("framelab.probes"));
  }

  @Test
  void aGameThatShowsNoFrameIsCountedOnRequestByTheUsersList() {
    OwnCode list = new OwnCode(List.of("dev.framelab.lwjglgames"), List.of("org.joml.Vector3f"));
    try (StreamSource source =
        StreamSource.start(
            Games.command(Populous.class, "0", "hang"),
            null,
            Map.of(OwnCode.OPTION, list.text()),
            line -> {})) {
      source.countClasses();
      ClassCensus census =
          await()
              .atMost(PATIENCE)
              .until(() -> source.recording().snapshot().census(), Objects::nonNull);

      assertThat(census.frame()).isEqualTo(-1);
      assertThat(census.classes())
          .extracting(ClassCensus.Entry::name, ClassCensus.Entry::alive)
          .containsExactly(tuple("org.joml.Vector3f", 1L));
      assertThat(source.recording().snapshot().plan().ownCode()).isEqualTo(list);
      ProcessHandle.current().children().forEach(ProcessHandle::destroy);
    }
  }
}
