package dev.framelab.probes.run.analysis;

import java.util.Optional;

/**
 * What a rule means in a C++ program, where no engine of ours stands between a mistake and its
 * consequences.
 */
final class CppWording {
  private CppWording() {}

  /** Empty if the rule's own words hold in C++ too, or it cannot occur there. */
  static Optional<Wording> of(Rule rule) {
    return Optional.ofNullable(
        switch (rule) {
          case LEAK ->
              new Wording(
                  "An asset is deleted only when its count reaches 0, so this one kept what it held to the end.",
                  "Release it once for its creation and once for each retain. If your frames hold references, release those at the end too.");
          case OVER_RELEASE ->
              new Wording(
                  "The extra release took a reference that belonged to someone else, so the asset was deleted while a pointer to it was still in use.",
                  "Release once for the creation and once for each retain, and set the pointer to nullptr straight after its release.");
          case USE_AFTER_FREE ->
              new Wording(
                  "The asset had been deleted, so the pointer was dangling. That is undefined behaviour: it may crash, draw something else, or seem to work.",
                  "Retain the asset wherever a pointer to it is stored, a frame included, and set the pointer to nullptr when you release it.");
          case COUNT_OVERFLOW ->
              new Wording(
                  "The count was too large for its type, so it no longer says how many references there are. The asset can be deleted while it is in use.",
                  "Look for a retain in every frame that has no release. If so many references are meant, give the count a wider type.");
          case APPLICATION_BOUND ->
              new Wording(
                  rule.explanation() + " " + SlowFrame.BY_THE_CLOCK,
                  "Do less in the update and the submit. FRAMELAB_ZONE shows which part takes the time.");
          case RENDER_BOUND ->
              new Wording(
                  rule.explanation() + " " + SlowFrame.BY_THE_CLOCK,
                  rule.remedy()
                      + " Some drivers wait for vsync inside a draw call, so measure again with vsync off.");
          case THREAD_BOUND ->
              new Wording(
                  rule.explanation() + " " + SlowFrame.BY_THE_CLOCK,
                  "Do less in a frame. FRAMELAB_ZONE shows which part takes the time, and FRAMELAB_WAIT marks a wait, which is not work.");
          case GAME_THREW ->
              new Wording(
                  "FrameLab sees only what the macros of framelab.h tell it.",
                  "Check that the program was built with the hooks or the macros, and without FRAMELAB_DISABLE.");
          case ENGINE_DIED ->
              new Wording(
                  "The program did not end in order, so its final counts and its leaks are unknown. The figures cover the frames before that.",
                  "Start with any other error here, since a deleted asset often ends in a crash. Otherwise read the program's last output, or run it in a debugger.");
          case GAME_QUIT ->
              new Wording(
                  "The figures cover only the frames that the program marked.",
                  "Check that its loop has FRAMELAB_FRAME or FRAMELAB_PRESENT. If you gave --frames or --warmup, lower them.");
          default -> null;
        });
  }
}
