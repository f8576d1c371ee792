package dev.framelab.probes.sources.stream;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import dev.framelab.probes.common.files.BadInputException;
import dev.framelab.probes.common.steering.Measurement;
import dev.framelab.probes.common.stream.Layout;
import dev.framelab.probes.run.model.AssetHistory;
import dev.framelab.probes.run.model.CallLine;
import dev.framelab.probes.run.model.Counter;
import dev.framelab.probes.run.model.Ended;
import dev.framelab.probes.run.model.FrameRecord;
import dev.framelab.probes.run.model.GameCall;
import dev.framelab.probes.run.model.LoadedAsset;
import dev.framelab.probes.run.model.LogLine;
import dev.framelab.probes.run.model.Marks;
import dev.framelab.probes.run.model.Run;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** framelab.h and its reader together, on a real program. */
@Tag("slow")
class WatchedProgramTest {
  private static final Measurement WHOLE =
      new Measurement(0, Measurement.UNTIL_END, false, List.of());
  private static final Layout TINY = new Layout(256, 256);

  @TempDir static Path folder;
  private static Path program;

  @BeforeAll
  static void build() throws Exception {
    program = folder.resolve("scenarios");
    String source = Path.of("src/test/cpp/scenarios.cpp").toAbsolutePath().toString();
    Process compiler =
        new ProcessBuilder(
                "clang++",
                "-std=c++17",
                "-pthread",
                "-I../native/src/main/cpp",
                source,
                "-o",
                program.toString())
            .redirectErrorStream(true)
            .start();
    assertThat(printedBy(compiler)).isEmpty();
  }

  @Test
  void aRecordedProgramLosesNothingThoughItsRingIsTiny() throws Exception {
    Run run = finished(start(TINY, WHOLE, "plain"));

    assertThat(run.plan().game()).isEqualTo("scenarios");
    assertThat(run.history()).hasSize(2000).allMatch(frame -> frame.get(Counter.PAIRS) == 1);
    assertThat(run.pairsOf(1999).orElseThrow()).containsExactly(0, 1);
    assertThat(run.marks().of(1234).orElseThrow().counter(0)).isEqualTo(1234);
    AssetHistory rock = run.assets().get(0);
    assertThat(rock.asset().name()).isEqualTo("röck <b> ");
    assertThat(rock.asset().type()).isEqualTo(new LoadedAsset.Type("Rock", 24));
    assertThat(rock.use().lines())
        .containsExactly(
            new CallLine(lineOf("void retain()"), 2000, 0),
            new CallLine(lineOf("void release()"), 0, 2001));
    assertThat(run.marks().names().zones())
        .containsExactly(new Marks.Kind("step", 0, lineOf("\"step\"")));
    assertThat(run.log()).extracting(LogLine::text).containsExactly("watched", "allocations 0");
    assertThat(run.cleanedUp()).isTrue();
    // One of them is released by the destructor of a static object.
    assertThat(run.assets()).allMatch(asset -> asset.survivingReferences() == 0);
    assertThat(run.faults()).isEmpty();
  }

  @Test
  void racingThreadsKeepTheCountRightAndGiveTheirLanesBack() throws Exception {
    Run run = finished(start(Layout.USUAL, WHOLE, "race"));

    AssetHistory rock = run.assets().get(0);
    assertThat(rock.use().retains()).isEqualTo(30 * 4 * 500);
    assertThat(run.history())
        .hasSize(30)
        .allMatch(frame -> rock.at(frame.number()).orElseThrow().references() == 1);
    assertThat(run.faults()).isEmpty();
    assertThat(run.cleanedUp()).isTrue();
  }

  @Test
  void aLiveProgramDropsWholeFramesAndItsCountsStayRight() throws Exception {
    Run run = finished(start(TINY, null, "flood"));

    assertThat(run.history())
        .extracting(FrameRecord::number)
        .startsWith(0L, 1L, 2L, 3L, 4L)
        .doesNotContain(5L)
        .endsWith(8L, 9L, 10L);
    assertThat(run.assets().get(0).at(10).orElseThrow().references()).isEqualTo(3);
    assertThat(run.assets().get(0).survivingReferences()).isEqualTo(3);
    assertThat(run.assets().get(0).use().complete()).isFalse();
    assertThat(run.faults()).isEmpty();
  }

  @Test
  void aCrashLeavesTheLastFramesAndEventsWithTheStatus() throws Exception {
    Run run = finished(start(Layout.USUAL, null, "crash"));

    assertThat(run.history()).hasSize(10);
    assertThat(run.assets().get(0).calls())
        .last()
        .isEqualTo(new GameCall(1, 10, "main", lineOf("void retain()")));
    assertThat(run.ended().ending()).isEqualTo(Ended.Ending.DIED);
    assertThat(run.ended().message()).contains("status 139 (SIGSEGV");
    assertThat(run.cleanedUp()).isFalse();
  }

  @Test
  void aLongFrameIsSetAsideOnlyUnderADebugger() throws Exception {
    Run debugged = finished(start(Layout.USUAL, null, "breakpoint"));
    Run slow = finished(start(Layout.USUAL, null, "sleep"));

    assertThat(debugged.history()).hasSize(55).anyMatch(frame -> !frame.stepped());
    assertThat(debugged.frame(5).orElseThrow().stepped()).isTrue();
    assertThat(debugged.cleanedUp()).isTrue();
    assertThat(slow.frame(5).orElseThrow().stepped()).isFalse();
  }

  @Test
  void aForkedChildWritesNothing() throws Exception {
    Run run = finished(start(Layout.USUAL, WHOLE, "fork"));

    assertThat(run.history()).hasSize(10);
    assertThat(run.cleanedUp()).isTrue();
    assertThat(run.faults()).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(strings = {"head", "length"})
  void aProgramThatSpoilsTheFileIsEndedAndKeepsItsFrames(String how) throws Exception {
    Run run = finished(start(Layout.USUAL, WHOLE, "spoil", how));

    assertThat(run.history()).hasSize(10);
    assertThat(run.ended().ending()).isEqualTo(Ended.Ending.DIED);
    assertThat(run.ended().message()).contains("stream");
  }

  @Test
  void aScribbleThatSilencesTheProgramGivesNoFalseLeak() throws Exception {
    Run run = finished(start(Layout.USUAL, WHOLE, "spoil", "request"));

    assertThat(run.history()).hasSize(11);
    assertThat(run.cleanedUp()).isFalse();
  }

  @Test
  void aMeasurementStopsAProgramThatCannotQuitAndClaimsNoLeak() throws Exception {
    Run run =
        finished(start(Layout.USUAL, new Measurement(1, 2, false, List.of()), "hold", "never"));

    assertThat(run.frames()).extracting(FrameRecord::number).containsExactly(1L, 2L);
    assertThat(run.ended().ending()).isEqualTo(Ended.Ending.FINISHED);
    assertThat(run.cleanedUp()).isFalse();
    await().until(() -> ProcessHandle.current().children().noneMatch(WatchedProgramTest::isOurs));
  }

  @Test
  void aCommandWithNoMacrosIsBadInput() throws Exception {
    Run run = finished(StreamSource.start(new ProcessBuilder("false"), null, line -> {}));

    assertThat(run.ended().ending()).isEqualTo(Ended.Ending.BAD_INPUT);
    assertThat(run.ended().message())
        .startsWith("false ended with status 1, before FrameLab had seen");
    assertThatThrownBy(() -> StreamSource.start(new ProcessBuilder("no-such"), null, line -> {}))
        .isInstanceOf(BadInputException.class)
        .hasMessageStartingWith("Cannot start no-such");
    assertThat(streams()).isEmpty();
  }

  @Test
  void aWaitingWorkbenchPicksUpOneProgramAfterAnotherAndLeavesNothing() throws Exception {
    Path settings = folder.resolve("my settings");
    assertThat(printedBy(launch(settings, ""))).isEqualTo("unwatched\n");
    for (String scenario : List.of("plain", "crash")) {
      StreamSource source = StreamSource.awaitNext(settings, null, Map.of(), line -> {});
      assertThat(source.hasProgram()).isFalse();
      assertThat(Files.getPosixFilePermissions(streams().get(0)))
          .isEqualTo(PosixFilePermissions.fromString("rwx------"));

      assertThat(printedBy(launch(settings, scenario))).startsWith("watched");

      Run run = finished(source);
      assertThat(run.history()).isNotEmpty();
      assertThat(run.cleanedUp()).isEqualTo(scenario.equals("plain"));
      assertThat(source.paths().executable()).contains(program.toRealPath());
      assertThat(source.paths().sourceFiles())
          .containsExactly(Path.of("src/test/cpp/scenarios.cpp").toAbsolutePath());
      assertThat(settings).isEmptyDirectory();
    }
  }

  @Test
  void aProgramThatWasPickedUpOutlivesTheWatching() throws Exception {
    Path settings = folder.resolve("other");
    Path go = folder.resolve("go");
    StreamSource source = StreamSource.awaitNext(settings, WHOLE, Map.of(), line -> {});
    Process running = launch(settings, "hold", go.toString());
    await().forever().until(() -> source.recording().snapshot().history().size() == 3);
    assertThat(source.recording().snapshot().ended()).isNull();

    source.close();
    Files.createFile(go);

    assertThat(running.waitFor()).isZero();
    assertThat(finished(source).cleanedUp()).isFalse();
  }

  @Test
  void theFilesOfAWorkbenchThatWasKilledAreIgnoredAndThenRemoved() throws Exception {
    Process dead = new ProcessBuilder("true").start();
    dead.waitFor();
    Path temporary = Path.of(System.getProperty("java.io.tmpdir"));
    Path orphan = temporary.resolve("framelab-" + dead.pid() + "-0.stream");
    byte[] bytes = new byte[TINY.bytes()];
    TINY.prepare(ByteBuffer.wrap(bytes), false);
    Path events = Files.write(Files.createDirectory(orphan).resolve("events"), bytes);
    Path settings = folder.resolve("stale");
    Invitation.leave(settings, events);

    assertThat(printedBy(launch(settings, ""))).isEqualTo("unwatched\n");
    StreamSource.awaitNext(settings, null, Map.of(), line -> {}).close();

    assertThat(orphan).doesNotExist();
    assertThat(settings).isEmptyDirectory();
  }

  private static StreamSource start(
      Layout layout, @Nullable Measurement length, String... arguments) {
    return StreamSource.start(command(arguments), layout, length, Map.of(), line -> {});
  }

  private static Process launch(Path settings, String... arguments) throws IOException {
    ProcessBuilder command = command(arguments);
    command.environment().put("FRAMELAB_SETTINGS", settings.toString());
    return command.start();
  }

  private static ProcessBuilder command(String... arguments) {
    return new ProcessBuilder(
        Stream.concat(Stream.of(program.toString()), Stream.of(arguments)).toList());
  }

  private static String printedBy(Process process) throws Exception {
    String text = new String(process.getInputStream().readAllBytes(), UTF_8);
    process.waitFor();
    return text;
  }

  private static Run finished(StreamSource source) throws Exception {
    assertThat(source.awaitEnd(Long.MAX_VALUE)).isTrue();
    assertThat(streams()).isEmpty();
    return source.recording().snapshot();
  }

  private static boolean isOurs(ProcessHandle process) {
    return process.info().command().orElse("").endsWith("scenarios");
  }

  private static List<Path> streams() throws IOException {
    String own = "framelab-" + ProcessHandle.current().pid() + "-";
    try (Stream<Path> files = Files.list(Path.of(System.getProperty("java.io.tmpdir")))) {
      return files.filter(file -> file.getFileName().toString().startsWith(own)).toList();
    }
  }

  private static String lineOf(String code) throws IOException {
    List<String> lines = Files.readAllLines(Path.of("src/test/cpp/scenarios.cpp"));
    int index =
        IntStream.range(0, lines.size())
            .filter(i -> lines.get(i).contains(code))
            .findFirst()
            .orElseThrow();
    return "scenarios.cpp:" + (index + 1);
  }
}
