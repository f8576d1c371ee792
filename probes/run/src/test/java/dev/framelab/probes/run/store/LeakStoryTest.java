package dev.framelab.probes.run.store;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.framelab.probes.common.steering.Measurement;
import dev.framelab.probes.run.analysis.Analysis;
import dev.framelab.probes.run.analysis.Budgets;
import dev.framelab.probes.run.analysis.Finding;
import dev.framelab.probes.run.model.Count;
import dev.framelab.probes.run.model.Ended;
import dev.framelab.probes.run.model.GameCall;
import dev.framelab.probes.run.model.LoadedAsset;
import dev.framelab.probes.run.model.Recording;
import dev.framelab.probes.run.model.ScriptedRun;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Each story is also saved and opened, and must then be the same. */
class LeakStoryTest {
  private final ScriptedRun script =
      new ScriptedRun(new Measurement(0, 5_000, true, List.of()), "g");
  private final Recording run = script.recording;
  private int id = 1;
  private long frame;

  /** Loads a rock, draws it in one frame, and releases it at that line unless that is null. */
  private void rock(String loadedAt, String releasedAt) {
    id++;
    run.loaded(
        new LoadedAsset(id, "rock-" + (id - 1), "mesh", "", null, loadedAt, frame, "app"), 0);
    run.counted(id, new Count(frame, 2, 1, 1, 2));
    nextFrame();
    if (releasedAt == null) {
      run.counted(id, new Count(frame, 1, 1, 0, 1));
      run.survived(id, 1);
    } else {
      call(id, -1, releasedAt);
      run.counted(id, new Count(frame, 0, 0, 0, 0));
    }
  }

  private void rocks(int count, String releasedAt) {
    for (int i = 0; i < count; i++) {
      rock("A.java:10", releasedAt);
    }
  }

  private void call(int asset, int change, String site) {
    run.called(asset, new GameCall(change, frame, "app", site));
  }

  private void nextFrame() {
    script.frame(0, 3, 0);
    frame++;
  }

  private Analysis ended() {
    nextFrame();
    run.ended(new Ended(Ended.Ending.FINISHED, "", "", true, 0));
    return script.analysis(Budgets.NONE);
  }

  private static Finding leak(Analysis analysis) {
    List<Finding> leaks = analysis.findings().stream().filter(f -> f.id().equals("leak")).toList();
    assertThat(leaks).hasSize(1);
    return leaks.get(0);
  }

  private Finding leak() throws IOException {
    Analysis live = ended();
    assertThat(leak(Runs.read(Runs.bytes(live)).analysis())).isEqualTo(leak(live));
    return leak(live);
  }

  /** From a capture as it was written before it had tallies. */
  private Finding leakOfAnOldCapture() throws IOException {
    List<Chunk> old = new ArrayList<>();
    for (Chunk chunk : Runs.chunks(Runs.bytes(ended()))) {
      String json = new String(chunk.body(), UTF_8).replace("\"use\":", "\"unheardOf\":");
      old.add(
          switch (chunk.kind()) {
            case Chunk.ASSET -> new Chunk(Chunk.ASSET, json.getBytes(UTF_8));
            case "gone" -> new Chunk("none", chunk.body());
            default -> chunk;
          });
    }
    return leak(Runs.read(Runs.file(old)).analysis());
  }

  @Test
  void aRarePathIsToldByItsSiblingsAndItsLastFrame() throws IOException {
    rocks(7, "A.java:30");
    rocks(3, null);
    rocks(30, "A.java:20");
    rock("A.java:99", "A.java:98");

    Finding leak = leak();

    assertThat(leak.message())
        .isEqualTo(
            "After clean-up the game still held 3 references to 3 assets, such as mesh 'rock-10', loaded at A.java:10."
                + " Of 40 loaded at that line, 37 were released at A.java:20 (30) and A.java:30 (7), and 3 never were."
                + " The last of the leaked ones to be submitted was 'rock-10', in frame 9.");
    assertThat(leak.remedy())
        .contains("after frame 9", "are released at A.java:20 and A.java:30")
        .doesNotContain("cleanUp");
    assertThat(leak.place()).isEqualTo(new Finding.Place("rock-10", 11, 9L, "A.java:10"));
    assertThat(leak.count()).isEqualTo(3);
    assertThat(leak.detail())
        .contains("'rock-8': 1 reference, loaded in frame 7, last submitted in frame 7");
  }

  @Test
  void siblingsThatAreNoLongerListedStillCountEvenIfTheirCallsComeLate() throws IOException {
    rocks(1, null);
    rocks(1_200, "A.java:20");
    rocks(300, "A.java:30");
    GameCall.untraced(5, 5, 0, frame).forEach(call -> run.called(3, call));

    assertThat(leak().message())
        .contains(
            "Of 1,501 loaded at that line, 1,500 were released in full, by 1,505 releases at A.java:20 (1,200),"
                + " A.java:30 (300) and lines that were not traced (5), and 1 never was.");
  }

  @Test
  void whatIsDrawnToTheEndBelongsInCleanUp() throws IOException {
    nextFrame();
    run.survived(0, 1);

    Finding leak = leak();

    assertThat(leak.message())
        .endsWith("'g' was never released. 'g' was submitted to the end, in frame 1.");
    assertThat(leak.remedy()).contains("cleanUp").doesNotContain("path");
    assertThat(leak.frame()).isEqualTo(1);
  }

  @Test
  void theSourcesOwnWordOnTheLastFrameComesFirst() throws IOException {
    rocks(1, null);
    rocks(5, "A.java:20");
    run.drawnUntil(2, 0);

    assertThat(leak().message()).endsWith("'rock-1' was never drawn.");
  }

  @Test
  void aLineIsBlamedOnlyForMoreRetainsThanThereWereReleases() throws IOException {
    for (int i = 0; i < 300; i++) {
      call(0, 1, "A.java:40");
      call(0, i % 3 == 0 ? 1 : -1, i % 3 == 0 ? "A.java:41" : "A.java:42");
      nextFrame();
    }
    run.survived(0, 201);

    Finding leak = leak();

    assertThat(leak.message())
        .contains(
            "retained 400 times, at A.java:40 (300) and A.java:41 (100), and released 200 times, at A.java:42.",
            "at least 100 of the retains at A.java:40.");
    assertThat(leak.remedy()).isEqualTo("Give each retain at A.java:40 a release on every path.");
  }

  @Test
  void noLineIsBlamedWhereAnyCouldBeTheOne() throws IOException {
    call(0, 1, "A.java:40");
    GameCall.untraced(1_000, 1_001, 0, 0).forEach(call -> run.called(0, call));
    run.survived(0, 1);

    assertThat(leak().message())
        .contains("A.java:40 (1) and lines that were not traced (1,000)", "is not known")
        .doesNotContain("at least");
  }

  @Test
  void pastTheLimitsOnLinesTheTotalsStayRightOrSayAtLeast() throws IOException {
    for (int i = 0; i < 2_010; i++) {
      rock("B.java:" + i, "B.java:0");
    }
    for (int i = 0; i < 70; i++) {
      rocks(1, "C.java:" + i);
    }
    rocks(1, null);

    assertThat(leak().message())
        .contains(
            "Of at least 71 loaded", "60 other lines (60) and lines that were not traced (6)");
  }

  @Test
  void anOldCaptureGivesItsLeakAndNoFigureThatItLacks() throws IOException {
    rocks(1_100, "A.java:20");
    rocks(1, null);
    for (int i = 0; i < 150; i++) {
      call(id, 1, "A.java:40");
      call(id, -1, "A.java:41");
    }

    Finding leak = leakOfAnOldCapture();

    assertThat(leak.message())
        .contains("Of at least 1,001 loaded", "'rock-1101' was retained at A.java:40.")
        .doesNotContain("times");
    assertThat(leak.frame()).isEqualTo(1_100);
  }
}
