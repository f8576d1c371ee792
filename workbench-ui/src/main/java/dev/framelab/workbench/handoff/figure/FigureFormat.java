package dev.framelab.workbench.handoff.figure;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.framelab.probes.common.files.BadInputException;
import dev.framelab.probes.common.files.OutputFile;
import dev.framelab.probes.common.markup.Templates;
import dev.framelab.workbench.handoff.Lab;
import java.nio.file.Path;
import java.util.Locale;
import java.util.stream.Stream;

/** The formats of a lab's figure, known by their file endings. Neither needs a window. */
public enum FigureFormat {
  SVG,
  PNG;

  /** Throws {@link BadInputException} for any other ending. */
  public static FigureFormat of(Path file) {
    String name = String.valueOf(file.getFileName()).toLowerCase(Locale.ROOT);
    return Stream.of(values())
        .filter(format -> name.endsWith(format.ending()))
        .findFirst()
        .orElseThrow(
            () ->
                new BadInputException(
                    "Cannot write a lab's figure as " + file + ": the formats are .svg and .png."));
  }

  /** Writes the format that the file's name asks for, atomically. */
  public static void write(Lab lab, Path file) {
    Sheet sheet = FailureFigure.of(lab);
    OutputFile.write(
        file,
        switch (of(file)) {
          case SVG ->
              out -> out.write(Templates.render(Sheet.class, "sheet.svg", sheet).getBytes(UTF_8));
          case PNG -> Raster.of(sheet)::writePng;
        });
  }

  public static String defaultStem(Lab lab) {
    return lab.name() + "-failure";
  }

  public String ending() {
    return "." + name().toLowerCase(Locale.ROOT);
  }
}
