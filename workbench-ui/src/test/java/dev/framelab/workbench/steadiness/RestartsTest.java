package dev.framelab.workbench.steadiness;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.framelab.engine.backend.GraphicsApi;
import dev.framelab.probes.common.steering.Command;
import dev.framelab.probes.common.steering.Dials;
import dev.framelab.probes.common.steering.Pause;
import dev.framelab.probes.run.model.Ended;
import dev.framelab.probes.run.model.Run;
import dev.framelab.probes.run.model.RunPlan;
import dev.framelab.probes.sources.engine.EngineSetup;
import dev.framelab.probes.sources.engine.EngineSource;
import dev.framelab.probes.sources.engine.GameSpec;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Starts the engine's real process, and ends it in every way that there is. */
@Tag("slow")
class RestartsTest {
  private static final Duration PATIENCE = Duration.ofSeconds(60);
  private static final String STARTING = "stop while starting";
  private static final String RUNNING = "stop while running";
  private static final String PAUSED = "stop between phases";
  private static final String KILLED = "kill";
  private static final List<String> WAYS =
      Stream.of(
              Fragile.CALLED_ONCE, Fragile.CALLED_OFTEN, List.of(STARTING, RUNNING, PAUSED, KILLED))
          .flatMap(List::stream)
          .toList();

  @TempDir Path folder;
  private final Random random = Form.random();

  @Test
  void nothingHangsAndNothingIsLeft() throws InterruptedException {
    List<String> ways = new ArrayList<>(WAYS);
    while (ways.size() < Form.of(WAYS.size(), 1_000)) {
      ways.add(random.nextInt(3) == 0 ? PAUSED : WAYS.get(random.nextInt(WAYS.size())));
    }
    Collections.shuffle(ways, random);
    Map<String, Integer> done = new TreeMap<>();
    List<Footprint> readings = new ArrayList<>();

    for (int i = 0; i < ways.size(); i++) {
      System.out.println(i + ": " + ways.get(i));
      startAndEnd(ways.get(i));
      done.merge(ways.get(i), 1, Integer::sum);
      if (i % (ways.size() / 6) == 0) {
        readings.add(Footprint.now());
      }
    }

    Form.result("%s starts: %s", ways.size(), done);
    // LWJGL keeps its native libraries there for the next start.
    assertThat(folder.toFile().list()).allMatch(name -> name.startsWith("lwjgl"));
    Footprint.assertFlat("Host heap, MB", readings, Footprint::heapMb, 4);
    Footprint.assertFlat("Host threads", readings, Footprint::threads, 4);
    Footprint.assertFlat("Host open files", readings, Footprint::openFiles, 4);
  }

  private void startAndEnd(String way) throws InterruptedException {
    EngineSource engine = start(way);
    Set<Path> files = Footprint.sharedFiles();
    try (engine) {
      bringToItsEnd(engine, way);
      engine.stop(PATIENCE);
    }

    Run run = engine.recording().snapshot();
    Ended ended = run.ended();
    if (way.equals(KILLED)) {
      assertThat(ended.ending()).as("%s", ended).isEqualTo(Ended.Ending.DIED);
    } else {
      boolean stopped = way.startsWith("stop");
      assertThat(ended.ending())
          .as("%s: %s", way, ended)
          .isEqualTo(stopped ? Ended.Ending.FINISHED : Ended.Ending.THREW);
      boolean began = !ended.message().contains("before the game started");
      assertThat(ended.message()).endsWith(stopped ? "" : "thrown in " + way);
      assertThat(ended.gpuObjectsLeft()).isEqualTo(began && run.program() != null ? 0 : null);
      assertThat(run.assets()).allMatch(asset -> asset.survivingReferences() == 0);
      assertThat(run.faults()).isEmpty();
    }
    assertThat(ProcessHandle.current().descendants()).isEmpty();
    assertThat(files).singleElement().matches(file -> !file.toFile().exists(), "deleted");
    assertThat(Footprint.sharedFiles()).isEmpty();
  }

  private EngineSource start(String way) {
    List<String> flags =
        List.of(
            "-Dhook=" + way,
            "-Dcalls=" + (Fragile.CALLED_OFTEN.contains(way) ? random.nextInt(12) : 0),
            "-Djava.io.tmpdir=" + folder,
            "-XX:+UseSerialGC",
            "-XX:TieredStopAtLevel=1");
    return new EngineSource(
        EngineSetup.unattended(
            new GameSpec("fragile", Fragile.class.getName(), List.of(), flags),
            new RunPlan("fragile", random.nextBoolean(), null),
            GraphicsApi.OPENGL,
            Dials.NORMAL.withBatched(random.nextBoolean()),
            false,
            new Command.Resize(16, 16)),
        line -> {});
  }

  private void bringToItsEnd(EngineSource engine, String way) throws InterruptedException {
    switch (way) {
      case STARTING -> Thread.sleep(random.nextInt(600));
      case RUNNING, "cleanUp" -> runAWhile(engine);
      case PAUSED -> {
        runAWhile(engine);
        engine.obey(new Command.Move(Command.Motion.PAUSE));
        until(() -> engine.recording().snapshot().paused() != null);
        for (int steps = random.nextInt(11); steps > 0; steps--) {
          Pause before = engine.recording().snapshot().paused();
          engine.obey(new Command.Move(Command.Motion.STEP_PHASE));
          until(() -> !before.equals(engine.recording().snapshot().paused()));
        }
      }
      case KILLED -> {
        if (random.nextBoolean()) {
          runAWhile(engine);
        } else {
          Thread.sleep(random.nextInt(600));
        }
        ProcessHandle.of(engine.pid()).orElseThrow().destroyForcibly();
        until(() -> engine.awaitEnd(0));
      }
      default -> until(() -> engine.awaitEnd(0));
    }
  }

  private void runAWhile(EngineSource engine) throws InterruptedException {
    until(() -> engine.recording().newest().isPresent());
    Thread.sleep(random.nextInt(50));
  }

  private static void until(Callable<Boolean> condition) {
    await().atMost(PATIENCE).pollInterval(Duration.ofMillis(5)).pollInSameThread().until(condition);
  }
}
