package dev.framelab.workbench.cli;

import dev.framelab.engine.backend.WindowState;
import dev.framelab.probes.common.files.BadInputException;
import dev.framelab.probes.common.markup.Figures;
import dev.framelab.probes.common.steering.Command;
import dev.framelab.probes.common.steering.Measurement;
import dev.framelab.probes.sources.engine.EngineSetup;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import picocli.CommandLine.Option;

/** What {@code report} measures. */
final class MeasureOptions {
  private static final int MAX_FRAMES = 1_000_000;

  /** Every measured frame is kept, in half the heap at most: the report needs the rest. */
  private static final int HEAP_BYTES_A_FRAME = 800;

  private static final Pattern HOLD = Pattern.compile("([^@]+)(?:@(\\d{1,9})-(\\d{1,9}))?");
  private static final Pattern SIZE = Pattern.compile("(\\d{1,9})[xX×](\\d{1,9})");

  @Option(
      names = "--frames",
      paramLabel = "N",
      description = "Frames to measure (default: ${DEFAULT-VALUE}).")
  private int frames = 300;

  @Option(
      names = "--warmup",
      paramLabel = "N",
      description = "Frames to run before them (default: ${DEFAULT-VALUE}).")
  private int warmup = Measurement.DEFAULT_WARMUP;

  @Option(
      names = "--hold",
      paramLabel = "KEY[@FROM-TO]",
      description =
          "Hold a key from the start, or over those measured frames (from 0, both included). Repeatable.")
  private List<String> holds = new ArrayList<>();

  @Option(
      names = "--fixed-time",
      description = "Advance game time by 1/60 s a frame, so that pictures repeat exactly.")
  private boolean fixedTime;

  @Option(
      names = "--size",
      paramLabel = "WxH",
      description = "The picture's size (default: ${DEFAULT-VALUE}).")
  private String size = "512x512";

  Measurement measurement() {
    checkLength(warmup, frames);
    return new Measurement(warmup, frames, fixedTime, holds.stream().map(this::hold).toList());
  }

  /** Refuses a run that is too long to keep. */
  static void checkLength(int warmup, int frames) {
    Checks.range("--frames", frames, 1, MAX_FRAMES);
    Checks.range("--warmup", warmup, 0, MAX_FRAMES);
    long heap = Runtime.getRuntime().maxMemory();
    if (frames > heap / HEAP_BYTES_A_FRAME) {
      throw new BadInputException(
          "--frames %s needs more memory than the %s MB that Java was given. Measure at most %s, or set JAVA_TOOL_OPTIONS to -Xmx2g."
              .formatted(
                  Figures.count(frames),
                  Figures.count(heap >> 20),
                  Figures.count(heap / HEAP_BYTES_A_FRAME)));
    }
  }

  Command.Resize size() {
    Matcher parts = SIZE.matcher(size);
    if (!parts.matches()) {
      throw new BadInputException(
          "--size takes a width and a height, such as 800x600, but got '" + size + "'.");
    }
    Command.Resize parsed =
        new Command.Resize(Integer.parseInt(parts.group(1)), Integer.parseInt(parts.group(2)));
    Checks.range("The width in --size", parsed.width(), 1, WindowState.Size.MAX_SIDE);
    Checks.range("The height in --size", parsed.height(), 1, WindowState.Size.MAX_SIDE);
    return parsed;
  }

  private Measurement.ScriptedKey hold(String text) {
    Matcher parts = HOLD.matcher(text);
    if (!parts.matches()) {
      throw new BadInputException(
          "--hold takes KEY or KEY@FROM-TO, such as H@100-199, but got '" + text + "'.");
    }
    String key =
        EngineSetup.key(parts.group(1))
            .orElseThrow(
                () ->
                    new BadInputException(
                        "--hold has no key '"
                            + parts.group(1)
                            + "'. The keys are A to Z, 0 to 9, F1 to F12, Left, Right, Up, Down, Space, Enter, Ctrl, Shift, MouseLeft, MouseRight and MouseMiddle."));
    if (parts.group(2) == null) {
      return Measurement.ScriptedKey.throughout(key);
    }
    long from = Long.parseLong(parts.group(2));
    long to = Long.parseLong(parts.group(3));
    Checks.range("The first frame of --hold " + text, from, 0, Math.min(to, frames - 1L));
    return new Measurement.ScriptedKey(key, warmup + from, warmup + to);
  }
}
