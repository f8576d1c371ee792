package dev.framelab.engine.glfw;

import static org.lwjgl.glfw.GLFW.GLFW_KEY_0;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_9;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_A;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_DOWN;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_ENTER;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_ESCAPE;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_F1;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_F12;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_KP_ENTER;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_LAST;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_LEFT;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_LEFT_CONTROL;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_LEFT_SHIFT;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_RIGHT;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_RIGHT_CONTROL;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_RIGHT_SHIFT;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_SPACE;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_UNKNOWN;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_UP;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_Z;
import static org.lwjgl.glfw.GLFW.GLFW_PRESS;
import static org.lwjgl.glfw.GLFW.GLFW_RELEASE;
import static org.lwjgl.glfw.GLFW.glfwGetKeyName;
import static org.lwjgl.glfw.GLFW.glfwGetKeyScancode;

import dev.framelab.engine.backend.InputLog;
import dev.framelab.engine.backend.KeyMask;
import dev.framelab.engine.input.Key;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.lwjgl.glfw.GLFWKeyCallbackI;

/** Writes GLFW's key events into the window's log. */
final class GlfwKeys implements GLFWKeyCallbackI {
  private static final Key[] KEYS = Key.values();

  /** The mask of each GLFW key code is made ahead, so that a key press allocates nothing. */
  private final long[] masks = new long[GLFW_KEY_LAST + 1];

  private final boolean[] held = new boolean[GLFW_KEY_LAST + 1];
  private final InputLog log;
  private final Runnable onEscape;

  GlfwKeys(InputLog log, Runnable onEscape) {
    this.onEscape = onEscape;
    this.log = log;
    for (int code = GLFW_KEY_SPACE; code <= GLFW_KEY_LAST; code++) {
      Key key = keyOf(code);
      masks[code] = key == null ? 0 : KeyMask.of(key);
    }
  }

  @Override
  public void invoke(long window, int code, int scancode, int action, int modifiers) {
    if (code == GLFW_KEY_ESCAPE && action == GLFW_PRESS) {
      onEscape.run();
    } else if (code != GLFW_KEY_UNKNOWN) {
      held[code] = action != GLFW_RELEASE;
    }
    long keys = log.keys() & KeyMask.BUTTONS;
    for (int i = 0; i < held.length; i++) {
      keys |= held[i] ? masks[i] : 0;
    }
    log.hold(keys, 0);
  }

  private static @Nullable Key keyOf(int code) {
    // GLFW's codes are places on a US keyboard, but a control is named by the letter on the key.
    String printed = glfwGetKeyScancode(code) < 0 ? null : glfwGetKeyName(code, 0);
    if (printed != null && printed.matches("[a-zA-Z]")) {
      return Key.valueOf(printed.toUpperCase(Locale.ROOT));
    }
    if (code >= GLFW_KEY_A && code <= GLFW_KEY_Z) {
      return after(Key.A, code - GLFW_KEY_A);
    }
    if (code >= GLFW_KEY_0 && code <= GLFW_KEY_9) {
      return after(Key.DIGIT0, code - GLFW_KEY_0);
    }
    if (code >= GLFW_KEY_F1 && code <= GLFW_KEY_F12) {
      return after(Key.F1, code - GLFW_KEY_F1);
    }
    return switch (code) {
      case GLFW_KEY_LEFT -> Key.LEFT;
      case GLFW_KEY_RIGHT -> Key.RIGHT;
      case GLFW_KEY_UP -> Key.UP;
      case GLFW_KEY_DOWN -> Key.DOWN;
      case GLFW_KEY_SPACE -> Key.SPACE;
      case GLFW_KEY_ENTER, GLFW_KEY_KP_ENTER -> Key.ENTER;
      case GLFW_KEY_LEFT_CONTROL, GLFW_KEY_RIGHT_CONTROL -> Key.CTRL;
      case GLFW_KEY_LEFT_SHIFT, GLFW_KEY_RIGHT_SHIFT -> Key.SHIFT;
      default -> null;
    };
  }

  @SuppressWarnings("EnumOrdinal") // Letters, digits and F-keys are each declared in order.
  private static Key after(Key first, int distance) {
    return KEYS[first.ordinal() + distance];
  }
}
