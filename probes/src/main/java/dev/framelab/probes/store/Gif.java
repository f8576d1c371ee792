package dev.framelab.probes.store;

import dev.framelab.engine.loop.Phase;
import dev.framelab.probes.capture.FrameRecord;
import dev.framelab.probes.capture.Picture;
import dev.framelab.probes.capture.Snapshot;
import dev.framelab.probes.capture.Still;
import dev.framelab.probes.files.BadInputException;
import dev.framelab.probes.files.OutputFile;
import dev.framelab.probes.markup.Figures;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageTypeSpecifier;
import javax.imageio.ImageWriter;
import javax.imageio.metadata.IIOMetadata;
import javax.imageio.metadata.IIOMetadataNode;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import org.w3c.dom.Node;

/** Saves a run's stills as a looping animated GIF that plays at the run's own speed. */
public final class Gif {
  public static final int MAX_SECONDS = 30;

  /** A GIF counts in hundredths of a second. */
  private static final long TICK_NANOS = 10_000_000;

  /** Browsers show a picture with a shorter delay for a tenth of a second. */
  private static final int FEWEST_TICKS = 2;

  private Gif() {}

  /** A picture, and when it appears. */
  private record Cue(Still still, long tick) {}

  /**
   * Writes the frames from one number to another, both included, atomically. Throws {@link
   * BadInputException} if they have no picture, or last over {@link #MAX_SECONDS}.
   */
  public static void write(Snapshot run, long fromFrame, long toFrame, Path file) {
    List<FrameRecord> frames =
        run.history().stream()
            .filter(frame -> frame.number() >= fromFrame && frame.number() <= toFrame)
            .toList();
    String range = "frames " + fromFrame + " to " + toFrame;
    if (frames.isEmpty()) {
      throw new BadInputException("Cannot make a GIF of " + range + ": " + framesKept(run));
    }
    long[] ticks = ticks(frames);
    List<Cue> cues = cues(run, frames, ticks);
    if (cues.isEmpty()) {
      throw new BadInputException("Cannot make a GIF of " + range + ": " + picturesKept(run));
    }
    long end = Math.max(ticks[frames.size()], cues.get(0).tick() + FEWEST_TICKS);
    if (end - cues.get(0).tick() > MAX_SECONDS * 100L) {
      throw new BadInputException(
          "Cannot make a GIF of %s: they last %s s, and the most is %s s. Choose fewer frames."
              .formatted(
                  range, Figures.decimal((end - cues.get(0).tick()) / 100.0, 2), MAX_SECONDS));
    }
    if (end - cues.get(cues.size() - 1).tick() < FEWEST_TICKS) {
      cues.remove(cues.size() - 1);
    }
    OutputFile.write(file, out -> encode(cues, end, out));
  }

  /**
   * When each frame was shown, and last when the range is over. Rounding these, and not the delays
   * between them, keeps the error from adding up.
   */
  private static long[] ticks(List<FrameRecord> frames) {
    long[] ticks = new long[frames.size() + 1];
    double nanos = 0;
    for (int i = 1; i <= frames.size(); i++) {
      FrameRecord before = frames.get(i - 1);
      FrameRecord frame = frames.get(Math.min(i, frames.size() - 1));
      // A frame's time says nothing of frames before it that were never received.
      nanos +=
          (double)
              (frame.number() > before.number() + 1
                  ? Math.max(0, frame.start(Phase.SWAP) - before.start(Phase.SWAP))
                  : frame.frameNanos());
      ticks[i] = Math.round(nanos / TICK_NANOS);
    }
    return ticks;
  }

  /** A frame with no still shows the one before, as the window does. */
  private static List<Cue> cues(Snapshot run, List<FrameRecord> frames, long[] ticks) {
    List<Cue> cues = new ArrayList<>();
    for (int i = 0; i < frames.size(); i++) {
      Still still = run.stillAt(frames.get(i).number()).orElse(null);
      Cue last = cues.isEmpty() ? null : cues.get(cues.size() - 1);
      if (still != null
          && (last == null
              || (ticks[i] - last.tick() >= FEWEST_TICKS
                  && !CaptureWriter.isSamePicture(last.still(), still)))) {
        cues.add(new Cue(still, ticks[i]));
      }
    }
    return cues;
  }

  private static void encode(List<Cue> cues, long end, OutputStream out) throws IOException {
    int width = cues.stream().mapToInt(cue -> cue.still().width()).max().orElseThrow();
    int height = cues.stream().mapToInt(cue -> cue.still().height()).max().orElseThrow();
    ImageWriter writer = ImageIO.getImageWritersByFormatName("gif").next();
    try (ImageOutputStream stream = new MemoryCacheImageOutputStream(out)) {
      writer.setOutput(stream);
      writer.prepareWriteSequence(null);
      for (int i = 0; i < cues.size(); i++) {
        long until = i + 1 < cues.size() ? cues.get(i + 1).tick() : end;
        BufferedImage image = centred(cues.get(i).still().picture(), width, height);
        IIOMetadata metadata = metadata(writer, image, until - cues.get(i).tick(), i == 0);
        writer.writeToSequence(new IIOImage(image, null, metadata), null);
        stream.flush();
      }
      writer.endWriteSequence();
    } finally {
      writer.dispose();
    }
  }

  /** In the middle of a black picture that is no smaller. ImageIO picks its 256 colours. */
  private static BufferedImage centred(Picture picture, int width, int height) {
    BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
    int left = (width - picture.width()) / 2;
    int top = (height - picture.height()) / 2;
    image.setRGB(left, top, picture.width(), picture.height(), picture.argb(), 0, picture.width());
    return image;
  }

  private static IIOMetadata metadata(
      ImageWriter writer, BufferedImage image, long delay, boolean first) throws IOException {
    IIOMetadata metadata = writer.getDefaultImageMetadata(new ImageTypeSpecifier(image), null);
    String format = metadata.getNativeMetadataFormatName();
    IIOMetadataNode root = (IIOMetadataNode) metadata.getAsTree(format);
    child(root, "ImageDescriptor").setAttribute("interlaceFlag", "FALSE");
    child(root, "GraphicControlExtension").setAttribute("delayTime", Long.toString(delay));
    if (first) {
      IIOMetadataNode loop = new IIOMetadataNode("ApplicationExtension");
      loop.setAttribute("applicationID", "NETSCAPE");
      loop.setAttribute("authenticationCode", "2.0");
      loop.setUserObject(new byte[] {1, 0, 0}); // For ever.
      Node extensions = root.appendChild(new IIOMetadataNode("ApplicationExtensions"));
      extensions.appendChild(loop);
    }
    metadata.setFromTree(format, root);
    return metadata;
  }

  private static IIOMetadataNode child(IIOMetadataNode root, String name) {
    return (IIOMetadataNode) root.getElementsByTagName(name).item(0);
  }

  private static String framesKept(Snapshot run) {
    List<FrameRecord> all = run.history();
    return all.isEmpty()
        ? "the run has no frames."
        : "there are none. The run has frames %s to %s."
            .formatted(all.get(0).number(), all.get(all.size() - 1).number());
  }

  private static String picturesKept(Snapshot run) {
    return run.stills().isEmpty()
        ? "the run has no pictures."
        : "pictures are kept only from frame " + run.stills().get(0).frame() + " on.";
  }
}
