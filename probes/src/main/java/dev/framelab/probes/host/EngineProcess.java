package dev.framelab.probes.host;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import dev.framelab.engine.backend.WindowState;
import dev.framelab.probes.capture.Capture;
import dev.framelab.probes.capture.LogLines;
import dev.framelab.probes.capture.RunPlan;
import dev.framelab.probes.capture.WireReader;
import dev.framelab.probes.files.MissingToolException;
import dev.framelab.probes.wire.Command;
import dev.framelab.probes.wire.Daemon;
import dev.framelab.probes.wire.HostKeys;
import dev.framelab.probes.wire.Launch;
import dev.framelab.probes.wire.Notice;
import dev.framelab.probes.wire.SharedFile;
import dev.framelab.probes.wire.WireJson;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** One hosted run: the child JVM, and the thread that reads it into a capture. Thread-safe. */
public final class EngineProcess implements AutoCloseable {
  private static final long POLL_NANOS = 3_000_000;
  private static final long STOP_MILLIS = 2_000;
  private static final int MAX_COMMANDS_WAITING = 10_000;

  /** Only wakes the thread that writes commands, which then sees that it is to stop. */
  private static final Command WAKE = new Command.Move(Command.Motion.RESUME);

  private final CountDownLatch finished = new CountDownLatch(1);
  private final Capture capture;
  private final Path file;
  private final SharedFile shared;
  private final Process process;
  private final Consumer<Notice.Line> lines;
  private final Thread output;
  private final Supplier<HostKeys> keys;
  private final BlockingQueue<Command> commands = new LinkedBlockingQueue<>(MAX_COMMANDS_WAITING);
  private volatile WindowState.Size size;
  private volatile long lastProgress = System.nanoTime();
  private volatile boolean started;
  private volatile boolean stopping;

  /** Background threads ask {@code keys} what is held, and give {@code lines} all the output. */
  public EngineProcess(
      GameSpec game,
      RunPlan plan,
      int width,
      int height,
      Launch.Start start,
      Supplier<HostKeys> keys,
      Consumer<Notice.Line> lines) {
    this.keys = keys;
    this.capture = new Capture(plan);
    this.size = new WindowState.Size(width, height);
    this.lines = lines;
    try {
      file = Files.createTempFile("framelab-", ".shared");
      file.toFile().deleteOnExit();
      shared = SharedFile.create(file, SharedFile.FRAME_RING_BYTES);
    } catch (IOException e) {
      throw new MissingToolException(
          "Cannot make a file in the temporary folder "
              + System.getProperty("java.io.tmpdir")
              + ": "
              + e.getMessage());
    }
    shared.setSize(width, height);
    shared.setKeys(keys.get());
    process =
        EngineJvm.start(
            EngineJvm.command(game).redirectErrorStream(true),
            new Launch(game.game(), plan.paced(), plan.measurement(), file.toString(), start));
    output = Daemon.start("engine-output", this::readOutput);
    Daemon.start("engine-reader", this::read);
    Daemon.start("engine-commands", this::writeCommands);
  }

  public Capture capture() {
    return capture;
  }

  public long pid() {
    return process.pid();
  }

  /** Never waits, even for an engine that a debugger has stopped. */
  public void send(Command command) {
    commands.offer(command);
  }

  public void setSize(int width, int height) {
    size = new WindowState.Size(width, height);
  }

  /** Whether the game has been loaded and the back end opened. */
  public boolean hasStarted() {
    return started;
  }

  /** The time since the last frame or, before the first, since the last step of starting. */
  public Duration silence() {
    return Duration.ofNanos(System.nanoTime() - lastProgress);
  }

  /** True once the process has ended and the capture is complete. */
  public boolean awaitEnd(long millis) throws InterruptedException {
    return finished.await(millis, TimeUnit.MILLISECONDS);
  }

  /** Ends a game that makes no frames, and records where it was. */
  public void killAsHung(String message) throws InterruptedException {
    capture.accept(Notice.Ended.abruptly(Notice.Ending.HUNG, message, capture.stalledStack()));
    process.destroyForcibly();
    finished.await();
  }

  /** Asks for a clean shutdown, kills the process if none comes, and waits for the end. */
  @Override
  public void close() {
    stopping = true;
    commands.offer(WAKE);
    try {
      if (!awaitEnd(STOP_MILLIS)) {
        killAsHung("The game did not stop within " + STOP_MILLIS / 1000 + " s, and was killed.");
      }
    } catch (InterruptedException e) {
      process.destroyForcibly();
      Thread.currentThread().interrupt();
    }
  }

  private void read() {
    WireReader reader = new WireReader(shared, capture, this::observe);
    try {
      long lastFrame = -1;
      while (process.isAlive()) {
        WindowState.Size wanted = size;
        shared.setSize(wanted.width(), wanted.height());
        shared.setKeys(keys.get());
        if (capture.isStill()) {
          lastProgress = System.nanoTime();
        }
        if (!reader.read()) {
          LockSupport.parkNanos(POLL_NANOS);
        } else if (capture.lastFrame() != lastFrame) {
          lastFrame = capture.lastFrame();
          lastProgress = System.nanoTime();
        }
      }
      while (reader.read()) {
        Thread.onSpinWait();
      }
      output.join(1_000);
      capture.accept(unannouncedEnd()); // Ignored if the engine has said how it ended.
    } catch (InterruptedException | RuntimeException | OutOfMemoryError e) {
      capture.accept(
          Notice.Ended.abruptly(Notice.Ending.DIED, "Reading the engine failed: " + e, ""));
    } finally {
      process.destroyForcibly();
      shared.unmap();
      file.toFile().delete();
      stopping = true;
      commands.offer(WAKE);
      finished.countDown();
    }
  }

  /** Closing the pipe is what asks the engine to shut down. */
  private void writeCommands() {
    try (Writer pipe = process.outputWriter(UTF_8)) {
      for (Command next = commands.take(); !stopping && process.isAlive(); next = commands.take()) {
        pipe.write(WireJson.line(next) + "\n");
        pipe.flush();
      }
    } catch (IOException | InterruptedException e) {
      // The engine has ended, and its reader says how.
    }
  }

  private Notice.Ended unannouncedEnd() {
    int status = process.exitValue();
    if (!started && !stopping && status == 1) {
      String said =
          capture.log().tail().lines().stream()
              .map(LogLines.Entry::text)
              .limit(10)
              .collect(joining("\n"));
      return Notice.Ended.abruptly(
          Notice.Ending.BAD_INPUT, "The engine's JVM did not start. Check --jvm-arg.\n" + said, "");
    }
    return Notice.Ended.abruptly(
        Notice.Ending.DIED,
        "The engine's process ended with status "
            + status
            + " and no shutdown: it was killed, crashed, or the game called System.exit.",
        "");
  }

  private void observe(Notice notice) {
    if (notice instanceof Notice.Started) {
      lastProgress = System.nanoTime();
      started = true;
    } else if (notice instanceof Notice.Line line) {
      lines.accept(line);
    }
  }

  /** What the JVM itself and native code print. Unread, it would fill the pipe and block them. */
  private void readOutput() {
    try (BufferedReader reader = process.inputReader()) {
      for (String text = reader.readLine(); text != null; text = reader.readLine()) {
        Notice.Line line = new Notice.Line(Notice.Source.JVM, text);
        capture.accept(line);
        lines.accept(line);
      }
    } catch (IOException e) {
      // The process was killed, and its pipe closed.
    }
  }
}
