package dev.framelab.workbench.memorylab;

import dev.framelab.probes.common.files.BadInputException;
import dev.framelab.probes.common.files.MissingToolException;
import dev.framelab.probes.memory.clang.Clang;
import dev.framelab.probes.memory.layout.Config;
import dev.framelab.probes.memory.project.CppSetup;
import dev.framelab.probes.memory.project.LayoutOptions;
import dev.framelab.probes.memory.submission.SubmittedCpp;
import dev.framelab.probes.reports.Sizes;
import dev.framelab.probes.run.analysis.Analysis;
import dev.framelab.workbench.session.Session;
import java.nio.file.Path;
import java.util.Optional;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import org.jspecify.annotations.Nullable;

/** Which C++ the lab shows, how it is measured, and whether it gives the workbench its budgets. */
final class CppModel implements AutoCloseable {
  private final Worker worker = new Worker("clang");
  private final ReadOnlyObjectWrapper<Subject> subject = new ReadOnlyObjectWrapper<>();
  private final ReadOnlyObjectWrapper<Activity> activity =
      new ReadOnlyObjectWrapper<>(Activity.NONE);
  private final Session session;
  private CppSetup setup;
  private @Nullable Request last;

  enum State {
    IDLE,
    MEASURING,
    FAILED,
    NO_CLANG
  }

  /** The message is the cause, and what the lab shows meanwhile. */
  record Activity(State state, String cause, String message) {
    static final Activity NONE = new Activity(State.IDLE, "", "");
  }

  private record Request(CppSource source, boolean asBudget) {}

  CppModel(Session session, CppSetup setup) {
    this.session = session;
    this.setup = setup;
    CppSetup.Opened opened = setup.opened();
    if (opened == null) {
      subject.set(sample());
    } else {
      CppSource source = new CppSource.OnDisk(opened.path());
      last = new Request(source, true);
      subject.set(Subject.of(source, opened.layout()));
      session.ownCpp().set(own().orElseThrow().budget());
    }
    session
        .analysis()
        .addListener(
            (property, was, analysis) -> {
              // A restart must not throw away the user's edits, so it waits for the game's
              // settings.
              boolean known =
                  !analysis.run().plan().game().equals(was.run().plan().game())
                      || (analysis.run().program() != null
                          && !analysis.run().program().equals(was.run().program()));
              if (own().isEmpty() && known && !analysis.outline().isWatched()) {
                Subject next = sample();
                if (!next.equals(subject.get())) {
                  subject.set(next);
                }
              }
            });
  }

  ReadOnlyObjectProperty<Subject> subject() {
    return subject.getReadOnlyProperty();
  }

  ReadOnlyObjectProperty<Activity> activity() {
    return activity.getReadOnlyProperty();
  }

  CppSetup setup() {
    return setup;
  }

  Optional<Subject.Own> own() {
    return Optional.ofNullable(subject.get().own());
  }

  /**
   * A project folder or zip becomes the budgets at once; a file or pasted code when the user says
   * so.
   */
  void open(CppSource source) {
    boolean project =
        source instanceof CppSource.OnDisk disk && SubmittedCpp.isProject(disk.path());
    measure(new Request(source, project || (isBudget() && sameKind(source))));
  }

  /** Measures a project as the budgets; with null, the one that is open. */
  void follow(@Nullable Path project, Config config) {
    setup =
        new CppSetup(setup.options().withConfig(config), setup.clang(), setup.timeLimit(), null);
    if (project == null) {
      measureAgain();
    } else {
      measure(new Request(new CppSource.OnDisk(project), true));
    }
  }

  boolean canMeasureAgain() {
    return last != null;
  }

  /** What was asked for last, even if that failed. */
  void measureAgain() {
    if (last != null) {
      boolean shown = own().map(Subject.Own::source).equals(Optional.of(last.source()));
      measure(new Request(last.source(), shown ? isBudget() : last.asBudget()));
    }
  }

  void setConfig(Config config) {
    configure(setup.options().withConfig(config), setup.clang());
  }

  void configure(LayoutOptions options, @Nullable Path clang) {
    setup = new CppSetup(options, clang, setup.timeLimit(), null);
    if (own().isEmpty() && subject.get().config() != options.config()) {
      subject.set(sample());
    }
    measureAgain();
  }

  /** Stops a measurement, or dismisses a failure. */
  void dismiss() {
    worker.cancel();
    last = own().map(own -> new Request(own.source(), isBudget())).orElse(null);
    setup =
        new CppSetup(
            setup.options().withConfig(subject.get().config()),
            setup.clang(),
            setup.timeLimit(),
            null);
    activity.set(Activity.NONE);
  }

  /** Goes back to the running game's own budgets. */
  void closeOwn() {
    useAsBudget(false);
    subject.set(sample());
    dismiss();
  }

  boolean isBudget() {
    return own().filter(own -> own.budget().equals(session.ownCpp().get())).isPresent();
  }

  void useAsBudget(boolean use) {
    if (use && subject.get().canBeBudget()) {
      session.ownCpp().set(own().orElseThrow().budget());
    } else if (isBudget()) {
      session.ownCpp().set(null);
    }
  }

  @Override
  public void close() {
    worker.close();
  }

  private boolean sameKind(CppSource source) {
    return own().filter(own -> own.source().getClass() == source.getClass()).isPresent();
  }

  private void measure(Request request) {
    last = request;
    CppSetup how = setup;
    CppSource source = request.source();
    String doing = "Measuring " + source.label() + " with clang…";
    activity.set(new Activity(State.MEASURING, doing, doing));
    worker.start(
        () ->
            Subject.of(
                source,
                source.measure(
                    new SubmittedCpp(Clang.find(how.clang(), how.timeLimit()), how.options()))),
        measured -> {
          useAsBudget(false);
          subject.set(measured);
          useAsBudget(request.asBudget());
          activity.set(Activity.NONE);
        },
        this::failed);
  }

  private void failed(Throwable cause) {
    boolean expected = cause instanceof BadInputException || cause instanceof MissingToolException;
    String why =
        expected ? String.valueOf(cause.getMessage()) : "Unexpected failure: " + cause + ".";
    activity.set(
        new Activity(
            cause instanceof MissingToolException ? State.NO_CLANG : State.FAILED,
            why,
            why + " Below are still the earlier sizes, of " + subject.get().name() + "."));
  }

  private Subject sample() {
    Analysis analysis = session.analysis().get();
    return Subject.ofGame(Sizes.shape(analysis), setup.options().config());
  }
}
