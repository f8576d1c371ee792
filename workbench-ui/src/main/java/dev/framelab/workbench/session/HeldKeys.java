package dev.framelab.workbench.session;

import dev.framelab.probes.common.steering.Command;
import java.time.Instant;
import java.util.HashSet;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What the game is told is held: keys under a finger, and keys latched by their toggles. */
public final class HeldKeys {
  private final Set<String> pressed = new HashSet<>();
  private final Set<String> latched = new HashSet<>();
  private final Consumer<Command> source;
  private Command.HoldKeys held = Command.HoldKeys.NONE;

  HeldKeys(Consumer<Command> source) {
    this.source = source;
  }

  public Command.HoldKeys held() {
    return held;
  }

  public void setPressed(String key, boolean down) {
    if (down ? pressed.add(key) : pressed.remove(key)) {
      send();
    }
  }

  public void toggleLatch(String key) {
    if (!latched.remove(key)) {
      latched.add(key);
    }
    send();
  }

  /** A release is never delivered once the focus has left the window. */
  public void releasePressed() {
    pressed.clear();
    send();
  }

  void releaseLatched() {
    latched.clear();
    send();
  }

  private void send() {
    Set<String> now = Stream.concat(pressed.stream(), latched.stream()).collect(Collectors.toSet());
    if (!now.equals(held.keys())) {
      held = new Command.HoldKeys(now, Instant.now());
      source.accept(held);
    }
  }
}
