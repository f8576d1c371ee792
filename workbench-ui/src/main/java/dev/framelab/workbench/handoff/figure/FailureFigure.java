package dev.framelab.workbench.handoff.figure;

import static java.util.stream.Collectors.joining;

import dev.framelab.workbench.handoff.Failure;
import dev.framelab.workbench.handoff.Image;
import dev.framelab.workbench.handoff.Lab;
import dev.framelab.workbench.handoff.Scheduler;
import dev.framelab.workbench.handoff.Search;
import dev.framelab.workbench.handoff.Side;
import dev.framelab.workbench.handoff.State;
import dev.framelab.workbench.handoff.Step;
import dev.framelab.workbench.handoff.figure.Mark.Area;
import dev.framelab.workbench.handoff.figure.Mark.Style;
import dev.framelab.workbench.handoff.figure.Mark.Text;
import java.util.ArrayList;
import java.util.List;

/** Lays out a lab's shortest failing order, from the top down, with a lane for each thread. */
final class FailureFigure {
  private static final int WIDTH = 1120;
  private static final int MARGIN = 20;
  private static final int INNER = WIDTH - 2 * MARGIN;
  private static final int LANE = 240;
  private static final int LANES_AT = 52;
  private static final int SENTENCE_AT = LANES_AT + 2 * LANE + 6;
  private static final int COUNTS_AT = 970;
  private static final int LINE = 19;
  private static final int PICTURE = 150;

  /**
   * An SVG is set in the reader's fonts, so a letter gets the room that the widest of them needs.
   */
  private static final double LETTER_EMS = 0.56;

  private static final String INK = "#1f2328";
  private static final String RED = "#b42318";
  private static final String PALE_RED = "#ffebe9";
  private static final String RULE = "#d8dee4";
  private static final Style TITLE = new Style(22, true, false, INK);
  private static final Style PLAIN = new Style(14, false, false, INK);
  private static final Style STRONG = new Style(14, true, false, INK);
  private static final Style ALARM = new Style(14, true, false, RED);
  private static final Style NOTE = new Style(13, false, false, "#59636e");
  private static final Style CODE = new Style(14, false, true, INK);
  private static final Style WRONG_CODE = new Style(14, true, true, RED);
  private static final Style RIGHT_CODE = new Style(14, true, true, "#1a7f37");

  private final Lab lab;
  private final List<Area> areas = new ArrayList<>();
  private final List<Text> texts = new ArrayList<>();
  private int y = MARGIN;

  private FailureFigure(Lab lab) {
    this.lab = lab;
  }

  static Sheet of(Lab lab) {
    return new FailureFigure(lab).layOut();
  }

  private Sheet layOut() {
    Search wrong = Search.of(new Scheduler(lab.wrong()));
    List<Step> steps = wrong.shortest();
    Step last = steps.get(steps.size() - 1);
    String title = lab.title() + ": the shortest order that goes wrong";
    y += 8;
    text(MARGIN, INNER, TITLE, title);
    y += LINE + 8;
    y += paragraph(MARGIN, INNER, PLAIN, wrong.words()) + 12;
    headings();
    for (int i = 0; i < steps.size(); i++) {
      row(i + 1, steps.get(i));
    }
    for (Failure failure : last.failures()) {
      areas.add(Area.box(PALE_RED, MARGIN, y, INNER, LINE + 14));
      y += 7;
      text(MARGIN + 8, INNER - 16, ALARM, failure.words());
      y += LINE + 7;
    }
    y += 14;
    pictures(last.after());
    differences();
    y += paragraph(MARGIN, INNER, PLAIN, lab.lesson());
    String right = Search.of(new Scheduler(lab.right())).words();
    y += paragraph(MARGIN, INNER, PLAIN, "The right version was searched too. " + right) + 8;
    y += paragraph(MARGIN, INNER, NOTE, Lab.LEFT_OUT + " Made by FrameLab's " + lab.name() + ".");
    return new Sheet(title, WIDTH, y + MARGIN, areas, texts);
  }

  private void headings() {
    for (Side side : Side.values()) {
      text(lane(side) + 8, LANE - 16, STRONG, side.title());
    }
    text(SENTENCE_AT, COUNTS_AT - SENTENCE_AT, STRONG, "What happens");
    text(COUNTS_AT, WIDTH - MARGIN - COUNTS_AT, STRONG, "Counts");
    y += LINE + 4;
    areas.add(Area.box(INK, MARGIN, y, INNER, 1));
    y += 1;
  }

  private void row(int number, Step step) {
    int top = y;
    y += 6;
    text(MARGIN + 4, LANES_AT - MARGIN - 4, PLAIN, String.valueOf(number));
    Style code = lab.differs(step.side(), step.line()) ? WRONG_CODE : CODE;
    text(lane(step.side()) + 8, LANE - 16, code, step.instruction().text());
    String counts =
        step.after().meshes().stream()
            .map(mesh -> mesh.shape() + " " + mesh.count())
            .collect(joining(", "));
    text(COUNTS_AT, WIDTH - MARGIN - COUNTS_AT, PLAIN, counts);
    y += paragraph(SENTENCE_AT, COUNTS_AT - SENTENCE_AT - 10, PLAIN, step.sentence()) + 6;
    String colour = step.side() == Side.APPLICATION ? "#ddf4ff" : "#f1e6ff";
    areas.add(Area.box(colour, lane(step.side()), top + 2, LANE - 6, y - top - 4));
    areas.add(Area.box(RULE, MARGIN, y, INNER, 1));
    y += 1;
  }

  /** Each picture beside what was meant. One that is still being drawn is shown as far as it is. */
  private void pictures(State state) {
    int height = (int) (PICTURE * Artwork.HEIGHT);
    List<Image> meant = lab.wrong().meant();
    for (int i = 0; i < meant.size(); i++) {
      int x = MARGIN + i * (2 * PICTURE + 70);
      text(x, PICTURE, NOTE, "Picture " + (i + 1) + " as meant");
      picture(x, meant.get(i));
      int beside = x + PICTURE + 12;
      text(beside, PICTURE + 50, NOTE, state.progress(i));
      state
          .picture(i)
          .ifPresentOrElse(
              image -> picture(beside, image),
              () -> areas.add(Area.box("#f0f2f4", beside, y + LINE + 3, PICTURE, height)));
    }
    y += LINE + height + 20;
  }

  private void picture(int x, Image image) {
    Artwork.of(image).forEach(area -> areas.add(area.placed(x, y + LINE + 3, PICTURE)));
  }

  private void differences() {
    int wrongAt = MARGIN + 180;
    int rightAt = wrongAt + 300;
    text(MARGIN, 170, STRONG, "What differs");
    text(wrongAt, 290, STRONG, "Wrong");
    text(rightAt, 400, STRONG, "Right");
    y += LINE + 2;
    for (Lab.Difference difference : lab.differences()) {
      text(MARGIN, 170, PLAIN, difference.where());
      text(wrongAt, 290, WRONG_CODE, difference.wrong());
      text(rightAt, 400, RIGHT_CODE, difference.right());
      y += LINE + 2;
    }
    y += 10;
  }

  private static int lane(Side side) {
    return side == Side.APPLICATION ? LANES_AT : LANES_AT + LANE;
  }

  private void text(int x, int room, Style style, String text) {
    texts.add(new Text(x, y + 14, room, style, text));
  }

  /** Wraps the words, since SVG cannot, and returns the height that they took. */
  private int paragraph(int x, int room, Style style, String words) {
    int letters = (int) (room / (style.size() * LETTER_EMS));
    String breaks = words.replace("frame ", "frame_"); // A frame keeps its letter.
    int height = 0;
    for (int from = 0, to; from < words.length(); from = to + 1) {
      to =
          from + letters < words.length()
              ? breaks.lastIndexOf(' ', from + letters)
              : words.length();
      texts.add(new Text(x, y + 14 + height, room, style, words.substring(from, to)));
      height += LINE;
    }
    return height;
  }
}
