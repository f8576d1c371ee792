package dev.framelab.probes.sources.stream;

import static dev.framelab.probes.sources.stream.ScriptedStream.APPLICATION;
import static dev.framelab.probes.sources.stream.ScriptedStream.EFFECT;
import static dev.framelab.probes.sources.stream.ScriptedStream.MESH;
import static dev.framelab.probes.sources.stream.ScriptedStream.RENDER;
import static org.assertj.core.api.Assertions.assertThat;

import dev.framelab.probes.common.stream.Layout;
import dev.framelab.probes.run.model.Capability;
import dev.framelab.probes.run.model.Count;
import dev.framelab.probes.run.model.FrameMarks;
import dev.framelab.probes.run.model.FrameRecord;
import dev.framelab.probes.run.model.Run;
import java.util.List;
import org.junit.jupiter.api.Test;

class StreamFramesTest {
  @Test
  void waitsSignalsAndThePresentGiveTheTwoThreadsPhases() {
    Run run = ScriptedStream.loaded().turns(4).read();

    assertThat(run.plan().game()).isEqualTo("My Game");
    assertThat(run.outline().capabilities())
        .containsExactlyInAnyOrder(
            Capability.LIVE,
            Capability.SWAP,
            Capability.REFERENCES,
            Capability.CALLS,
            Capability.PAIRS);
    FrameRecord frame = run.frame(2).orElseThrow();
    // The application thread's update lasts from its signal to its next wait.
    assertThat(spans(frame))
        .containsExactly(
            "update 13",
            "applicationWait 1",
            "submit 3",
            "renderWait 6",
            "swap 1",
            "draw 4",
            "present 5",
            "release 1");
    assertThat(ms(frame.frameNanos())).isEqualTo(17);
    assertThat(ms(frame.spans().busyNanos(RENDER))).isEqualTo(6);
    assertThat(run.assets().get(0).at(2)).map(Count::references).contains(2);
  }

  @Test
  void aWaitThatTimesOutAndIsTriedAgainIsOneWaitWithoutTheWorkBetween() {
    ScriptedStream program = ScriptedStream.loaded().turns(1).awaitFree(250).after(7).turns(2);

    assertThat(spans(program.read().frame(1).orElseThrow()))
        .startsWith("update 20", "applicationWait 251");
  }

  @Test
  void withNoHandOffAFrameIsAllOfItsThreadsTimeLessWhatIsMarkedAsWaiting() {
    ScriptedStream program = new ScriptedStream().on(0).after(900).present(0, 0);
    Run run = program.after(3).awaitFree(2).after(1).present(10, 0).read();

    assertThat(run.outline().capabilities()).containsExactly(Capability.LIVE);
    assertThat(run.history()).extracting(FrameRecord::stepped).containsExactly(true, false);
    assertThat(spans(run.frame(1).orElseThrow()))
        .containsExactly("frame 16", "wait 2", "present 10");
    assertThat(ms(run.frame(1).orElseThrow().spans().busyNanos(0))).isEqualTo(4);
  }

  @Test
  void everyFrameThatALossOrABreakpointMayHaveTouchedIsDroppedOrSetAside() {
    Run lost = ScriptedStream.loaded().turns(3).turn(Layout.LOST).turns(3).read();
    Run paused = ScriptedStream.loaded().turns(3).turn(Layout.PAUSED, MESH, EFFECT).turns(3).read();

    assertThat(lost.history()).extracting(FrameRecord::number).containsExactly(0L, 1L, 5L, 6L);
    assertThat(lost.faults()).isEmpty();
    assertThat(paused.history())
        .filteredOn(FrameRecord::stepped)
        .extracting(FrameRecord::number)
        .containsExactly(2L, 3L, 4L);
  }

  @Test
  void aFrameThatWasSubmittedDuringALossIsDroppedToo() {
    ScriptedStream program = ScriptedStream.loaded().turns(2).present(1, Layout.LOST);
    Run run = program.swap(program.now()).pair().present(1, 0).turns(2).read();

    assertThat(run.history()).extracting(FrameRecord::number).containsExactly(0L, 5L);
  }

  @Test
  void aZoneBelongsToTheFrameThatItsThreadWasMakingAndRecursionCountsOnce() {
    ScriptedStream program = ScriptedStream.loaded().turns(1).on(APPLICATION);
    long outer = program.now();
    long inner = program.after(1).now();
    program.after(2).zone("think", inner).after(1).zone("think", outer).counter("enemies", 12);
    Run run = program.turns(2).read();

    assertThat(run.marks().names().threads()).containsExactly("application");
    FrameMarks.Total total = run.marks().of(1).orElseThrow().total(0);
    assertThat(total.calls()).isEqualTo(2);
    assertThat(ms(total.nanos())).isEqualTo(4);
    assertThat(run.marks().of(2).orElseThrow().totals()).isZero();
    assertThat(run.marks().of(2).orElseThrow().counter(0)).isEqualTo(12);
  }

  @Test
  void aPictureIsTakenWithItsFrame() {
    ScriptedStream program = ScriptedStream.loaded().turns(2);
    program.stream.putInt(Layout.PICTURE_FRAME, 1);
    program.stream.putInt(Layout.PICTURE_WIDTH, 1);
    program.stream.putInt(Layout.PICTURE_HEIGHT, 2);
    program.stream.putInt(Layout.PICTURE_AT, 0xFF112233);
    program.stream.putInt(Layout.PICTURE_STATE, Layout.PAINTED);
    Run run = program.read();

    assertThat(run.has(Capability.PICTURES)).isTrue();
    assertThat(run.pictures().at(1).orElseThrow().picture().rgb(0, 1)).isEqualTo(0x112233);
    assertThat(program.stream.getInt(Layout.PICTURE_STATE)).isZero();
  }

  private static List<String> spans(FrameRecord frame) {
    return frame.spans().all().stream()
        .map(span -> span.kind().id() + " " + ms(span.nanos()))
        .toList();
  }

  private static long ms(long nanos) {
    return Math.round(nanos / 1e6);
  }
}
