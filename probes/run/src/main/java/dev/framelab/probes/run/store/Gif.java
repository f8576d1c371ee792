package dev.framelab.probes.run.store;

import dev.framelab.probes.common.files.BadInputException;
import dev.framelab.probes.common.files.OutputFile;
import dev.framelab.probes.common.markup.Figures;
import dev.framelab.probes.run.model.FrameRecord;
import dev.framelab.probes.run.model.Picture;
import dev.framelab.probes.run.model.Run;
import dev.framelab.probes.run.model.Thumbnail;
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

/** Saves a run's thumbnails as a looping animated GIF that plays at the run's own speed. */
public final class Gif {
  public static final int MAX_SECONDS = 30;

  /** A GIF counts in hundredths of a second. */
  private static final long TICK_NANOS = 10_000_000;

  /** Browsers show a picture with a shorter delay for a tenth of a second. */
  private static final int FEWEST_TICKS = 2;

  private Gif() {}

  /** A picture, and when it appears. */
  private record Cue(Thumbnail thumbnail, long tick) {}

  /**
   * Writes the frames from one number to another, both included, atomically. Throws {@link
   * BadInputException} if they have no picture, or last over {@link #MAX_SECONDS}.
   */
  public static void write(Run run, long fromFrame, long toFrame, Path file) {
    List<FrameRecord> frames =
        run.history().stream()
            .filter(frame -> frame.number() >= fromFrame && frame.number() <= toFrame)
            .toList();
    String cannot = "Cannot make a GIF of frames " + fromFrame + " to " + toFrame + ": ";
    if (frames.isEmpty()) {
      throw new BadInputException(cannot + framesKept(run));
    }
    long[] ticks = ticks(frames);
    List<Cue> cues = cues(run, frames, ticks);
    if (cues.isEmpty()) {
      throw new BadInputException(cannot + picturesKept(run));
    }
    long end = Math.max(ticks[frames.size()], cues.get(0).tick() + FEWEST_TICKS);
    if (end - cues.get(0).tick() > MAX_SECONDS * 100L) {
      String seconds = Figures.decimal((end - cues.get(0).tick()) / 100.0, 2);
      String why = "they last %s s, and the most is %s s. Choose fewer frames.";
      throw new BadInputException(cannot + why.formatted(seconds, MAX_SECONDS));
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
      boolean gap = frame.number() > before.number() + 1;
      nanos += (double) (gap ? Math.max(0, frame.start() - before.start()) : frame.frameNanos());
      ticks[i] = Math.round(nanos / TICK_NANOS);
    }
    return ticks;
  }

  /** A frame with no thumbnail shows the one before, as the window does. */
  private static List<Cue> cues(Run run, List<FrameRecord> frames, long[] ticks) {
    List<Cue> cues = new ArrayList<>();
    for (int i = 0; i < frames.size(); i++) {
      Thumbnail thumbnail = run.pictures().at(frames.get(i).number()).orElse(null);
      Cue last = cues.isEmpty() ? null : cues.get(cues.size() - 1);
      boolean due = last == null || ticks[i] - last.tick() >= FEWEST_TICKS;
      if (thumbnail != null && due && (last == null || !last.thumbnail().looksLike(thumbnail))) {
        cues.add(new Cue(thumbnail, ticks[i]));
      }
    }
    return cues;
  }

  private static void encode(List<Cue> cues, long end, OutputStream out) throws IOException {
    int width = cues.stream().mapToInt(cue -> cue.thumbnail().width()).max().orElseThrow();
    int height = cues.stream().mapToInt(cue -> cue.thumbnail().height()).max().orElseThrow();
    ImageWriter writer = ImageIO.getImageWritersByFormatName("gif").next();
    try (ImageOutputStream stream = new MemoryCacheImageOutputStream(out)) {
      writer.setOutput(stream);
      writer.prepareWriteSequence(null);
      for (int i = 0; i < cues.size(); i++) {
        long until = i + 1 < cues.size() ? cues.get(i + 1).tick() : end;
        BufferedImage image = centred(cues.get(i).thumbnail().picture(), width, height);
        IIOMetadata metadata = metadata(writer, image, until - cues.get(i).tick(), i == 0);
        writer.writeToSequence(new IIOImage(image, null, metadata), null);
        stream.flush();
      }
      writer.endWriteSequence();
    } finally {
      writer.dispose();
    }
  }

  /**
   * Puts a picture in the middle of a black one that is no smaller. ImageIO picks its 256 colours.
   */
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

  private static String framesKept(Run run) {
    List<FrameRecord> all = run.history();
    return all.isEmpty()
        ? "the run has no frames."
        : "there are none. The run has frames %s to %s."
            .formatted(all.get(0).number(), all.get(all.size() - 1).number());
  }

  private static String picturesKept(Run run) {
    List<Thumbnail> all = run.pictures().thumbnails();
    return all.isEmpty()
        ? "the run has no pictures."
        : "pictures are kept only from frame " + all.get(0).frame() + " on.";
  }
}
