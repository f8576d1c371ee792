package dev.framelab.probes.recorder;

import dev.framelab.engine.backend.Backend;
import dev.framelab.engine.backend.GraphicsApi;
import dev.framelab.engine.backend.WindowState;
import dev.framelab.engine.frame.Frame;
import dev.framelab.engine.game.Settings;
import dev.framelab.engine.loop.EngineListener;
import dev.framelab.engine.loop.Phase;
import dev.framelab.engine.opengl.OpenGl;
import dev.framelab.probes.common.steering.Dials;
import dev.framelab.probes.recorder.wire.Launch;
import dev.framelab.probes.recorder.wire.SharedFile;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;
import jdk.jfr.Event;
import jdk.jfr.Recording;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/**
 * The start of a phase as the engine reports it, against a timed JFR event. It is in the recorder's
 * package to reach it.
 */
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@Warmup(iterations = 4, time = 500, timeUnit = TimeUnit.MILLISECONDS)
@Measurement(iterations = 2, time = 500, timeUnit = TimeUnit.MILLISECONDS)
@Fork(
    value = 1,
    jvmArgsAppend = {"-Djol.skipHotspotSAAttach=true", "-Djol.skipDynamicAttach=true"})
public class EventBenchmark {
  /** A recorder that has been told of a started engine. */
  @State(Scope.Thread)
  public static class Probes {
    private final EngineListener listener = started();

    private static EngineListener started() {
      try {
        Path file = Files.createTempFile("framelab-", ".shared");
        SharedFile shared = SharedFile.create(file, 1 << 16);
        Files.delete(file);
        WindowState window = new WindowState();
        Recorder recorder =
            new Recorder(
                shared,
                new Outbox(shared.notices(), 1),
                null,
                new Launch.Start(Dials.NORMAL, false, false, GraphicsApi.OPENGL),
                window);
        Settings settings = Settings.defaults();
        Backend backend = OpenGl.hosted(recorder.pictures()).open(settings, window, false);
        recorder.started(
            settings,
            backend,
            new Frame(100, false),
            new Frame(100, false),
            Thread.currentThread());
        return recorder;
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
  }

  /** A recording in memory, without stack traces: the cheapest that JFR offers. */
  @State(Scope.Thread)
  public static class Flight {
    private final Recording recording = new Recording();

    @Setup
    public void start() {
      recording.setToDisk(false);
      recording.enable(PhaseEvent.class).withoutStackTrace();
      recording.start();
    }
  }

  static final class PhaseEvent extends Event {}

  @Benchmark
  public void probe(Probes probes) {
    probes.listener.began(Phase.PRESENT);
  }

  /** The least that any timed event can cost. */
  @Benchmark
  public long clock() {
    return System.nanoTime();
  }

  @Benchmark
  public void flightRecorder(Flight unused) {
    PhaseEvent event = new PhaseEvent();
    event.begin();
    event.commit();
  }
}
