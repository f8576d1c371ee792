package dev.framelab.benchmarks;

import dev.framelab.benchmarks.agent.LiveHost;
import dev.framelab.benchmarks.agent.NoGame;
import dev.framelab.benchmarks.agent.ShownSwarm;
import dev.framelab.benchmarks.rounds.Contender;
import dev.framelab.benchmarks.rounds.Estimate;
import dev.framelab.benchmarks.rounds.Rounds;
import dev.framelab.benchmarks.scene.Swarm;
import dev.framelab.probes.run.model.Counter;
import dev.framelab.probes.run.model.Run;
import dev.framelab.probes.run.store.CaptureFile;
import dev.framelab.probes.sources.stream.JavaAgent;
import dev.framelab.workbench.cli.Main;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** What the Java agent costs a plain LWJGL game that makes 1,000 draws a frame. */
final class AgentSuite {
  private static final int DRAWS = 1_000;
  private static final Path FOLDER = Path.of("benchmarks/target/agent");
  private static final List<Watcher> ALL = List.of(Watcher.values());

  private enum Watcher {
    NONE("No agent"),
    CONTROL("Control: the same again"),
    LIVE("Read live, as by `watch`"),
    RECORD("Under `record`");

    final String title;

    Watcher(String title) {
      this.title = title;
    }

    boolean watches() {
      return this == LIVE || this == RECORD;
    }

    Path capture() {
      return FOLDER.resolve(name() + ".flcap");
    }

    /** The arguments of FrameLab's JVM, with the launcher's flags. */
    List<String> around(List<String> game) {
      return concat(
          List.of("-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1"),
          this == LIVE
              ? List.of(LiveHost.class.getName(), capture().toString())
              : List.of(Main.class.getName(), "record", "--out=" + capture(), "--"),
          game);
    }
  }

  private AgentSuite() {}

  static void run() throws IOException, InterruptedException {
    Files.createDirectories(FOLDER);
    frames();
    System.out.println();
    draws();
    System.out.println();
    start();
    System.out.println();
    neverDrawing();
  }

  /** A turn lasts a second, so that each has its share of the pictures and the samples. */
  private static void frames() throws IOException, InterruptedException {
    double[][] ms = turns("frames", ALL, Integer.getInteger("rounds", 31), 1_000);
    Markdown.head("1,000 draws", "ms a frame", "÷ no agent");
    for (int i = 0; i < ms.length; i++) {
      Markdown.row(
          ALL.get(i).title, Estimate.of(ms[i]).text(2), Estimate.ofRatios(ms[i], ms[0]).text(3));
    }
  }

  /** A turn's figure is in millionths of its clock's unit. */
  private static void draws() throws IOException, InterruptedException {
    List<Watcher> pair = List.of(Watcher.NONE, Watcher.LIVE);
    double[][] nanos = scaled(turns("calls", pair, 11, 300), 1e6 / DRAWS);
    double[][] bytes = scaled(turns("bytes", pair, Estimate.FEWEST, 500), 1e6);
    Markdown.head("What", Watcher.NONE.title, Watcher.LIVE.title, "Added");
    rowOfTwo("An empty draw with its two binds, ns", nanos, 0);
    rowOfTwo("Bytes allocated in a frame of 1,000 draws", bytes, 0);
  }

  private static double[][] turns(String measure, List<Watcher> watchers, int rounds, int millis)
      throws IOException, InterruptedException {
    double[][] figures;
    try (Field field = new Field()) {
      for (Watcher watcher : watchers) {
        Files.deleteIfExists(watcher.capture());
        List<String> game = game(measure, "" + watchers.indexOf(watcher));
        field.add(watcher.title, watcher.watches() ? watcher.around(command(game)) : game);
      }
      field.warmUp(1, 2_000);
      figures = field.time(rounds, millis);
    }
    watchers.stream().filter(Watcher::watches).forEach(AgentSuite::checkCapture);
    return figures;
  }

  /** Fails unless everything was on, since an agent that has given up costs nothing. */
  private static void checkCapture(Watcher watcher) {
    Run run = CaptureFile.read(watcher.capture()).analysis().run();
    if (run.history().size() != run.newestFrame() + 1
        || run.history().stream().anyMatch(frame -> frame.get(Counter.PAIRS) != DRAWS)
        || run.samples().stacks().isEmpty()
        || run.pictures().thumbnails().isEmpty()) {
      throw new IllegalStateException(
          watcher.capture() + " lacks frames, draws, samples or pictures.");
    }
  }

  private static void start() throws IOException, InterruptedException {
    Map<Watcher, List<Start>> starts = new EnumMap<>(Watcher.class);
    double[][] first =
        Rounds.run(
            ALL,
            7,
            watcher -> {
              Start start = Start.of(watcher);
              starts.computeIfAbsent(watcher, unused -> new ArrayList<>()).add(start);
              return start.first();
            });
    Markdown.head(
        "Start",
        "FrameLab's own start, s",
        "Then to the first frame, s",
        "Added, s",
        "Then to the second, s");
    for (int i = 0; i < first.length; i++) {
      List<Start> rounds = starts.getOrDefault(ALL.get(i), List.of());
      Markdown.row(
          ALL.get(i).title,
          Estimate.of(rounds.stream().mapToDouble(Start::launch).toArray()).text(2),
          Estimate.of(first[i]).text(2),
          Estimate.ofDifferences(first[i], first[0]).text(2),
          Estimate.of(rounds.stream().mapToDouble(Start::second).toArray()).text(2));
    }
  }

  /** Seconds to the game's launch, from there to its first frame, and from there to its second. */
  private record Start(double launch, double first, double second) {
    static Start of(Watcher watcher) throws IOException, InterruptedException {
      Path file = FOLDER.resolve("start.txt");
      Files.deleteIfExists(file);
      // The shell gives the game the moment of its launch, which no JVM knows.
      List<String> game =
          concat(
              List.of("bash", "-c", "exec \"$@\" $(date +%s%3N)", "game"),
              command(game("start", "0", file.toString())));
      long asked = System.currentTimeMillis();
      secondsOf(
          Contender.java(List.of())
              .command(watcher.watches() ? command(watcher.around(game)) : game));
      long[] at = Stream.of(Files.readString(file).split(" ")).mapToLong(Long::parseLong).toArray();
      return new Start((at[0] - asked) / 1e3, (at[1] - at[0]) / 1e3, (at[2] - at[1]) / 1e3);
    }
  }

  private static void neverDrawing() throws IOException, InterruptedException {
    ProcessBuilder bare = Contender.java(List.of(NoGame.class.getName()));
    ProcessBuilder withAgent = Contender.java(List.of(NoGame.class.getName()));
    withAgent.environment().put("JAVA_TOOL_OPTIONS", JavaAgent.line(false));
    // The JVM would announce that variable in each round.
    withAgent.redirectError(ProcessBuilder.Redirect.DISCARD);
    Markdown.head("What", "No agent", "With the agent", "Added");
    rowOfTwo(
        "A JVM that never draws, s",
        Rounds.run(List.of(bare, withAgent), 15, AgentSuite::secondsOf),
        3);
  }

  private static double secondsOf(ProcessBuilder command) throws IOException, InterruptedException {
    long start = System.nanoTime();
    int status = command.start().waitFor();
    if (status != 0) {
      throw new IllegalStateException(command.command() + " ended with status " + status + ".");
    }
    return (System.nanoTime() - start) / 1e9;
  }

  private static void rowOfTwo(String what, double[][] figures, int decimals) {
    Markdown.row(
        what,
        Estimate.of(figures[0]).text(decimals),
        Estimate.of(figures[1]).text(decimals),
        Estimate.ofDifferences(figures[1], figures[0]).text(decimals));
  }

  private static double[][] scaled(double[][] figures, double factor) {
    return Stream.of(figures)
        .map(row -> Arrays.stream(row).map(figure -> figure * factor).toArray())
        .toArray(double[][]::new);
  }

  /** Grouped, the swarm's frame is shortest, so the agent's share of it is largest. */
  private static List<String> game(String... arguments) {
    return concat(
        Swarm.properties(DRAWS, true), List.of(ShownSwarm.class.getName()), List.of(arguments));
  }

  private static List<String> command(List<String> arguments) {
    return Contender.java(arguments).command();
  }

  @SafeVarargs
  private static List<String> concat(List<String>... parts) {
    List<String> all = new ArrayList<>();
    for (List<String> part : parts) {
      all.addAll(part);
    }
    return all;
  }
}
