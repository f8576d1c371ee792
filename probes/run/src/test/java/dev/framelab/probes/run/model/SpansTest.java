package dev.framelab.probes.run.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.framelab.probes.run.source.PlainSource;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SpansTest {
  private static final SpanKind WORK = PlainSource.TICK;
  private static final SpanKind WAIT = PlainSource.IDLE;

  @Test
  void busyTimeCountsNestedWorkOnceAndLeavesOutWaitsAtAnyDepth() {
    Spans spans =
        new Spans(
            List.of(
                new Span(WORK, 0, 100),
                new Span(WORK, 0, 30),
                new Span(WAIT, 40, 80),
                new Span(WORK, 50, 55),
                new Span(WAIT, 100, 200),
                new Span(WORK, 150, 157)));

    assertThat(spans.busyNanos(0)).isEqualTo(100 - 40 + 5 + 7);
    assertThat(spans.busyNanos(1)).isZero();
    assertThat(spans.nanos(WAIT)).isEqualTo(140);
    assertThat(spans.nanos(PlainSource.LOCK)).isEqualTo(-1);
  }

  @ParameterizedTest
  @ValueSource(longs = {1, Integer.MAX_VALUE - 1L, Integer.MAX_VALUE, 1L << 31, 1L << 32, 1L << 45})
  void aSpanOfAnyLengthKeepsItsTimesLateInARun(long length) {
    long late = 1L << 50;
    List<Span> given =
        List.of(new Span(WAIT, late, late + 1), new Span(WORK, late + 1, late + 1 + length));
    Spans spans = new Spans(given);

    assertThat(spans.all()).isEqualTo(given);
    assertThat(List.of(spans.nanos(WORK), spans.busyNanos(0))).containsOnly(length);
  }

  @Test
  void aSpanInsideOneOfItsOwnKindIsTimedOnce() {
    Spans spans =
        new Spans(List.of(new Span(WORK, 10, 20), new Span(WORK, 0, 30), new Span(WORK, 40, 45)));

    assertThat(spans.nanos(WORK)).isEqualTo(35);
  }

  @Test
  void aSpanThatOutlastsTheOneItBeganInIsDrawnToThatEnd() {
    assertThat(new Spans(List.of(new Span(WORK, 5, 20), new Span(WAIT, 0, 10))).all())
        .containsExactly(new Span(WAIT, 0, 10), new Span(WORK, 5, 10, 15));
  }

  @Test
  void anInterruptedWaitReachesToTheNextPhaseAndKeepsItsMeasuredTime() {
    long[] starts = {-1, -1, -1, 0, 50, 52, 60, 70, 100, 10};
    long[] totals = {0, 0, 0, 20, 2, 8, 10, 25, 1, 35};

    FrameRecord frame =
        HandOff.frame(
            0, 100, i -> starts[i], i -> totals[i], new long[0], Conditions.NORMAL, false);

    assertThat(frame.spans().nested())
        .extracting(
            n -> n.span().kind().id(),
            n -> n.span().end(),
            n -> n.span().nanos(),
            n -> n.around().size())
        .contains(
            tuple("renderWait", 50L, 20L, 0),
            tuple("load", 45L, 35L, 1),
            tuple("pace", 100L, 25L, 0));
    assertThat(frame.spans().busyNanos(HandOff.RENDER)).isEqualTo(2 + 8 + 10 + 1 + 35);
    assertThat(List.of(frame.start(), frame.shownAt())).containsExactly(50L, 100L);
  }

  @Test
  void loadsAreBusyTimeWhicheverPhaseTheyInterrupt() {
    // A wait, the swap and the draw, and loads that begin in the wait or in the draw.
    for (long loadsBegin : new long[] {5, 35}) {
      long[] starts = {-1, -1, -1, 0, 20, 30, -1, -1, -1, loadsBegin};
      long[] totals = {0, 0, 0, 13, 10, 40, 0, 0, 0, 7};
      FrameRecord frame =
          HandOff.frame(
              0,
              100,
              i -> starts[i],
              i -> totals[i],
              FrameRecord.counters(counter -> 0),
              Conditions.NORMAL,
              false);

      assertThat(frame.spans().busyNanos(HandOff.RENDER)).isEqualTo(10 + 40 + 7);
    }
  }
}
