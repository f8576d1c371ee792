package dev.framelab.workbench.handoff.figure;

import dev.framelab.probes.common.files.MissingToolException;
import dev.framelab.probes.run.model.Picture;
import dev.framelab.workbench.handoff.figure.Mark.Area;
import dev.framelab.workbench.handoff.figure.Mark.Style;
import dev.framelab.workbench.handoff.figure.Mark.Text;
import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.geom.Path2D;
import java.awt.image.BufferedImage;

/** Paints a sheet with Java 2D, which unlike JavaFX needs no display. */
final class Raster {
  /** Pixels for each of the sheet's units, so that it is sharp in print. */
  static final int SCALE = 2;

  static {
    // Otherwise AWT would open a display of its own, and on macOS compete with JavaFX for a thread.
    System.setProperty("java.awt.headless", "true");
  }

  private Raster() {}

  static Picture of(Sheet sheet) {
    int width = sheet.width() * SCALE;
    int height = sheet.height() * SCALE;
    BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
    Graphics2D g = image.createGraphics();
    try {
      g.setColor(Color.WHITE);
      g.fillRect(0, 0, width, height);
      g.scale(SCALE, SCALE);
      g.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
      g.setRenderingHint(
          RenderingHints.KEY_FRACTIONALMETRICS, RenderingHints.VALUE_FRACTIONALMETRICS_ON);
      sheet.areas().forEach(area -> fill(g, area));
      sheet.texts().forEach(text -> write(g, text));
    } finally {
      g.dispose();
    }
    return new Picture(width, height, image.getRGB(0, 0, width, height, null, 0, width));
  }

  static Font font(Style style) {
    return new Font(
        style.code() ? Font.MONOSPACED : Font.SANS_SERIF,
        style.bold() ? Font.BOLD : Font.PLAIN,
        style.size());
  }

  private static void fill(Graphics2D g, Area area) {
    Path2D path = new Path2D.Double();
    path.moveTo(area.corners().get(0).x(), area.corners().get(0).y());
    area.corners().forEach(corner -> path.lineTo(corner.x(), corner.y()));
    g.setColor(Color.decode(area.colour()));
    g.fill(path);
  }

  private static void write(Graphics2D g, Text text) {
    g.setColor(Color.decode(text.style().colour()));
    try {
      g.setFont(font(text.style()));
      g.drawString(text.text(), text.x(), text.y());
    } catch (RuntimeException | LinkageError | InternalError e) {
      // Java reports a missing font, or a missing font library, in each of these ways.
      throw new MissingToolException(
          "A .png needs a font, and Java can load none ("
              + e
              + "). On Linux, install fontconfig, libharfbuzz0b and fonts-dejavu-core. A .svg needs none.");
    }
  }
}
