package dev.framelab.probes.run.analysis;

import dev.framelab.probes.run.model.FrameRecord;
import java.util.List;
import java.util.function.ToDoubleFunction;

/** Fits a value for each frame into the columns of a chart. */
public final class Series {
  private Series() {}

  /** Where frames share a column it takes their highest value, so that no spike is hidden. */
  public static double[] of(
      List<FrameRecord> frames, int columns, ToDoubleFunction<FrameRecord> value) {
    double[] series = new double[Math.min(columns, frames.size())];
    for (int i = 0; i < frames.size(); i++) {
      int column = (int) ((long) i * series.length / frames.size());
      series[column] = Math.max(series[column], value.applyAsDouble(frames.get(i)));
    }
    return series;
  }

  /** Whether frames are missing just before this one, because the host fell behind. */
  public static boolean gapBefore(List<FrameRecord> frames, int index) {
    return index > 0 && frames.get(index).number() != frames.get(index - 1).number() + 1;
  }
}
