package dev.framelab.workbench.stepping;

import static java.util.stream.Collectors.joining;

import dev.framelab.engine.loop.Phase;
import dev.framelab.probes.analysis.Analysis;
import dev.framelab.probes.capture.FrameRecord;
import dev.framelab.probes.wire.Notice;
import dev.framelab.workbench.panels.Panel;
import dev.framelab.workbench.session.Session;
import dev.framelab.workbench.widgets.Exports;
import dev.framelab.workbench.widgets.Look;
import dev.framelab.workbench.widgets.Widgets;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javafx.animation.TranslateTransition;
import javafx.css.PseudoClass;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.util.Duration;
import org.jspecify.annotations.Nullable;

/** The two frame structures of a paused engine, and the step that comes next. */
public final class FramesPanel implements Panel {
  private static final PseudoClass NEXT = PseudoClass.getPseudoClass("next");
  private static final List<Phase> CYCLE =
      List.of(Phase.SWAP, Phase.SUBMIT, Phase.DRAW, Phase.PRESENT, Phase.RELEASE);
  private static final int MOST_CHANGES = 4;

  private final Map<Phase, Label> chips = new EnumMap<>(Phase.class);
  private final Label next = Widgets.paragraph("");
  private final Label changes = Widgets.label("", "muted", "small");
  private final StructureCard a;
  private final StructureCard b;
  private final HBox cards;
  private final VBox diagram;
  private final Label hint = Widgets.paragraph("", "muted", "padded");
  private final ScrollPane content;
  private final Session session;
  private final Look look;
  private Notice.@Nullable Paused shown;
  private List<Object> drawnFrom = List.of();

  public FramesPanel(Session session, Look look) {
    this.session = session;
    this.look = look;
    a = new StructureCard("A", session);
    b = new StructureCard("B", session);
    cards = halves(a, b);
    HBox cycle = new HBox(4);
    cycle.setAlignment(Pos.CENTER_LEFT);
    for (Phase phase : CYCLE) {
      chips.put(phase, Widgets.label(name(phase), "chip"));
      cycle.getChildren().add(chips.get(phase));
    }
    next.setId("next-step");
    changes.setId("count-changes");
    HBox threads =
        halves(
            Widgets.label("Application thread", "strong", "small"),
            Widgets.label("Render thread", "strong", "small"));
    diagram = Exports.picture(new VBox(4, cycle, next, threads, cards, changes));
    diagram.setId("frames");
    diagram.getStyleClass().add("padded");
    content = Widgets.scrolling(new VBox(diagram, hint));
  }

  @Override
  public String title() {
    return "Frames";
  }

  @Override
  public String help() {
    return "There are exactly two frame structures. Each thread has one, and they are exchanged at the"
        + " swap. Step one phase at a time to see them fill and empty, and watch the counts in"
        + " References. In a running engine, the submit and the draw happen at the same time.";
  }

  @Override
  public Node content() {
    return content;
  }

  @Override
  public String show(Analysis analysis) {
    boolean still = analysis.isPast();
    Notice.Paused state =
        still
            ? analysis.lastFrame().map(frame -> atEndOf(frame)).orElse(null)
            : analysis.run().paused();
    Widgets.show(diagram, state != null);
    Widgets.show(hint, state == null);
    hint.setText(
        "Pause the game, or click a frame in the timeline, to see the two frame structures.");
    // The cards take the room that the text around them leaves.
    int rows =
        (int)
            Math.max(
                2,
                Math.min(
                    Notice.Structure.PAIRS_SENT,
                    (content.getHeight() / look.textSize().get() - 12) / 1.6));
    List<Object> inputs =
        state == null ? List.of() : List.of(state, rows, session.selectedAsset().get());
    if (state != null && !inputs.equals(drawnFrom)) {
      draw(state, session.analysis().get(), rows);
    }
    drawnFrom = inputs;
    shown = state;
    return "";
  }

  /** The structures as they were when a past frame had just been presented. */
  private Notice.Paused atEndOf(FrameRecord frame) {
    long after = frame.number() + 1;
    Notice.Structure filling =
        session
            .analysis()
            .get()
            .run()
            .frame(after)
            .filter(
                other -> other.start(Phase.SUBMIT) + other.nanos(Phase.SUBMIT) <= frame.shownAt())
            .map(other -> structure(other, Notice.Progress.FILLED))
            .orElse(new Notice.Structure(after, Notice.Progress.EMPTY, 0, 0, List.of()));
    return new Notice.Paused(
        "", Phase.RELEASE, filling, structure(frame, Notice.Progress.PRESENTED), List.of());
  }

  private Notice.Structure structure(FrameRecord frame, Notice.Progress progress) {
    int[] ids = session.analysis().get().run().pairsOf(frame.number()).orElse(new int[0]);
    return new Notice.Structure(
        frame.number(),
        progress,
        frame.pairs(),
        frame.dropped(),
        IntStream.of(ids).limit(2L * Notice.Structure.PAIRS_SENT).boxed().toList());
  }

  private void draw(Notice.Paused state, Analysis analysis, int rows) {
    chips.forEach((phase, chip) -> chip.pseudoClassStateChanged(NEXT, phase == state.next()));
    next.setText("Next: " + name(state.next()) + ". " + meaning(state));
    boolean fillingA = (state.filling().frame() & 1) == 0;
    a.show(fillingA ? state.filling() : state.drawing(), analysis, rows);
    b.show(fillingA ? state.drawing() : state.filling(), analysis, rows);
    if (cards.getChildren().get(0).equals(a) != fillingA) {
      cards.getChildren().setAll(fillingA ? List.of(a, b) : List.of(b, a));
      slide(cards.getChildren().get(0), (cards.getWidth() + cards.getSpacing()) / 2);
      slide(cards.getChildren().get(1), -(cards.getWidth() + cards.getSpacing()) / 2);
    }
    if (!state.equals(shown)) {
      changes.setText(
          shown == null || state.holdings().isEmpty() ? "" : changes(shown, state, analysis));
    }
  }

  private static String changes(Notice.Paused before, Notice.Paused after, Analysis analysis) {
    Map<Integer, Integer> was =
        before.holdings().stream()
            .collect(Collectors.toMap(Notice.Holding::asset, Notice.Holding::references));
    List<String> moved =
        after.holdings().stream()
            .filter(now -> was.getOrDefault(now.asset(), now.references()) != now.references())
            .map(
                now ->
                    "%s %s → %s"
                        .formatted(
                            analysis.asset(now.asset()).map(row -> row.asset().name()).orElse("?"),
                            was.get(now.asset()),
                            now.references()))
            .toList();
    return moved.isEmpty()
        ? "That step changed no count."
        : "That step: "
            + moved.stream().limit(MOST_CHANGES).collect(joining(", "))
            + (moved.size() > MOST_CHANGES ? ", …" : "");
  }

  private static String meaning(Notice.Paused state) {
    String filling = FrameRecord.structureOf(state.filling().frame());
    String drawing = FrameRecord.structureOf(state.drawing().frame());
    return switch (state.next()) {
      case SWAP -> "The threads exchange " + filling + " and " + drawing + ". Nothing is copied.";
      case SUBMIT -> "The game fills " + filling + ". Each pair takes two references.";
      case DRAW -> "The render thread clears, and draws " + drawing + "'s pairs.";
      case PRESENT -> "The picture of " + drawing + " is shown.";
      default -> drawing + " gives up its references, and is empty again.";
    };
  }

  private static String name(Phase phase) {
    return phase.name().toLowerCase(Locale.ROOT);
  }

  private static void slide(Node card, double from) {
    TranslateTransition move = new TranslateTransition(Duration.millis(350), card);
    card.setTranslateX(from);
    move.setFromX(from);
    move.setToX(0);
    move.play();
  }

  private static HBox halves(Region left, Region right) {
    for (Region half : List.of(left, right)) {
      half.setPrefWidth(0);
      half.setMinWidth(0);
      half.setMaxWidth(Double.MAX_VALUE);
      HBox.setHgrow(half, Priority.ALWAYS);
    }
    return new HBox(10, left, right);
  }
}
