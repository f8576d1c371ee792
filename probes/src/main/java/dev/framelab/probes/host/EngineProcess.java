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
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** One hosted run: the child JVM, and the thread that reads it into a capture. Thread-safe. */
public final class EngineProcess implements AutoCloseable {
  private static final long POLL_NANOS = 3_000_000;
  private static final Duration PATIENCE = Duration.ofSeconds(2);
  private static final long PROBES_END_MILLIS = 20_000;
  private static final int MAX_COMMANDS_WAITING = 10_000;
  private static final Command STOP = new Command.Stop();

  /** A longer gap between two looks is the host's: it was stopped, or the machine slept. */
  private static final long LONGEST_LOOK_NANOS = 500_000_000;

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
  private final AtomicLong silentNanos = new AtomicLong();
  private volatile boolean started;
  private volatile boolean gameOver;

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
    return Duration.ofNanos(silentNanos.get());
  }

  /** True once the process has ended and the capture is complete. */
  public boolean awaitEnd(long millis) throws InterruptedException {
    return finished.await(millis, TimeUnit.MILLISECONDS);
  }

  /** Ends a game that makes no frames, and records where it was. */
  public void killAsHung(String message) throws InterruptedException {
    kill(Notice.Ended.abruptly(Notice.Ending.HUNG, message, capture.stalledStack()));
  }

  /**
   * Asks for a clean shutdown, kills the process if the game takes longer than that, and waits for
   * the end. A game that has not started has nothing to clean up, and is not waited for.
   */
  public void stop(Duration patience) throws InterruptedException {
    if (!started) {
      kill(Notice.Ended.abruptly(Notice.Ending.FINISHED, "Stopped before the game started.", ""));
    }
    send(STOP);
    if (!awaitEnd(patience.toMillis()) && !(gameOver && awaitEnd(PROBES_END_MILLIS))) {
      killAsHung("The game did not stop within " + patience.toSeconds() + " s, and was killed.");
    }
  }

  /** A {@link #stop} with the patience of someone who has pressed a button. */
  @Override
  public void close() {
    try {
      stop(PATIENCE);
    } catch (InterruptedException e) {
      process.destroyForcibly();
      Thread.currentThread().interrupt();
    }
  }

  private void kill(Notice.Ended ending) throws InterruptedException {
    capture.accept(ending);
    process.destroyForcibly();
    finished.await();
  }

  private void read() {
    WireReader reader = new WireReader(shared, capture, this::observe);
    try {
      long lastFrame = -1;
      long lastLook = System.nanoTime();
      while (process.isAlive()) {
        WindowState.Size wanted = size;
        shared.setSize(wanted.width(), wanted.height());
        shared.setKeys(keys.get());
        long now = System.nanoTime();
        if (capture.isStill()) {
          silentNanos.set(0);
        } else {
          silentNanos.addAndGet(Math.min(now - lastLook, LONGEST_LOOK_NANOS));
        }
        lastLook = now;
        if (!reader.read()) {
          LockSupport.parkNanos(POLL_NANOS);
        } else if (capture.lastFrame() != lastFrame) {
          lastFrame = capture.lastFrame();
          silentNanos.set(0);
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
      finished.countDown();
      commands.offer(STOP); // Only wakes the thread that writes them.
    }
  }

  /** The pipe stays open while the engine lives: its end says that the host has died. */
  private void writeCommands() {
    try (Writer pipe = process.outputWriter(UTF_8)) {
      for (Command next = commands.take(); finished.getCount() > 0; next = commands.take()) {
        pipe.write(WireJson.line(next) + "\n");
        pipe.flush();
      }
    } catch (IOException | InterruptedException e) {
      // The engine has ended, and its reader says how.
    }
  }

  private Notice.Ended unannouncedEnd() {
    int status = process.exitValue();
    if (!started && status == 1) {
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
      silentNanos.set(0);
      started = true;
    } else if (notice instanceof Notice.GameOver) {
      gameOver = true;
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
