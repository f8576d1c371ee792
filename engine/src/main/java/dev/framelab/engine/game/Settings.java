package dev.framelab.engine.game;

import static java.util.Objects.requireNonNull;

import dev.framelab.engine.input.Key;
import dev.framelab.engine.limits.Limits;
import java.net.URL;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What the engine must know before it starts. Immutable, so any thread may use it: each {@code
 * with} method makes a copy.
 */
public final class Settings {
  private String title = "FrameLab";
  private int width = 512;
  private int height = 512;
  private int capacity = 100;
  private boolean transforms;
  private boolean tints;
  private int stepsPerSecond = 15;
  private List<Control> controls = List.of();
  private @Nullable URL icon;
  private @Nullable Path logFile;

  private Settings() {}

  /** {@return a 512×512 window, 100 pairs a frame without transforms, and 15 steps a second} */
  public static Settings defaults() {
    return new Settings();
  }

  /**
   * {@return these settings with another window title}
   *
   * @param title the title
   */
  public Settings withTitle(String title) {
    Settings next = copy();
    next.title = requireNonNull(title);
    return next;
  }

  /**
   * {@return these settings with a window icon} macOS and Wayland show none.
   *
   * @param png a PNG file, typically from {@link Class#getResource}
   */
  public Settings withIcon(URL png) {
    Settings next = copy();
    next.icon = requireNonNull(png, "The icon's URL is null: the resource was not found.");
    return next;
  }

  /**
   * {@return these settings with another size for the game's own window}
   *
   * @param width from 1 to 4,096
   * @param height from 1 to 4,096
   */
  public Settings withWindowSize(int width, int height) {
    Settings next = copy();
    next.width = Limits.require("The window's width", width, Limits.PICTURE_SIDE);
    next.height = Limits.require("The window's height", height, Limits.PICTURE_SIDE);
    return next;
  }

  /**
   * {@return these settings with another number of slots in each frame}
   *
   * @param pairs from 1 to 100,000
   */
  public Settings withCapacity(int pairs) {
    Settings next = copy();
    next.capacity = Limits.require("The capacity", pairs, Limits.CAPACITY);
    return next;
  }

  /** {@return these settings with a 64-byte transform in each slot, as game objects need} */
  public Settings withTransforms() {
    Settings next = copy();
    next.transforms = true;
    return next;
  }

  /** {@return these settings with a transform and a 4-byte tint in each slot} */
  public Settings withTints() {
    Settings next = withTransforms();
    next.tints = true;
    return next;
  }

  /**
   * {@return these settings with another length of simulation step}
   *
   * @param steps from 1 to 1,000
   */
  public Settings withStepsPerSecond(int steps) {
    Settings next = copy();
    next.stepsPerSecond = Limits.require("Steps per second", steps, Limits.STEPS_PER_SECOND);
    return next;
  }

  /**
   * {@return these settings with one more control}
   *
   * @param label what holding the key does
   * @param key a key that no other control has
   */
  public Settings withControl(String label, Key key) {
    if (controls.stream().anyMatch(control -> control.key() == key)) {
      throw new IllegalArgumentException("Two controls have the key " + key + ".");
    }
    Settings next = copy();
    next.controls = Stream.concat(controls.stream(), Stream.of(new Control(label, key))).toList();
    return next;
  }

  /**
   * {@return these settings with the log also going to a file}
   *
   * @param file the file, which each run adds to
   */
  public Settings withLogFile(Path file) {
    Settings next = copy();
    next.logFile = requireNonNull(file);
    return next;
  }

  /** {@return the window's title} */
  public String title() {
    return title;
  }

  /** {@return the window's icon, if any} */
  public Optional<URL> icon() {
    return Optional.ofNullable(icon);
  }

  /** {@return the window's first width} */
  public int width() {
    return width;
  }

  /** {@return the window's first height} */
  public int height() {
    return height;
  }

  /** {@return the slots in each frame} */
  public int capacity() {
    return capacity;
  }

  /** {@return whether each slot has a transform} */
  public boolean transforms() {
    return transforms;
  }

  /** {@return whether each slot has a tint} */
  public boolean tints() {
    return tints;
  }

  /** {@return the simulation's steps a second} */
  public int stepsPerSecond() {
    return stepsPerSecond;
  }

  /** {@return the controls, in the order declared} */
  public List<Control> controls() {
    return controls;
  }

  /** {@return the log file, if any} */
  public Optional<Path> logFile() {
    return Optional.ofNullable(logFile);
  }

  private Settings copy() {
    Settings copy = new Settings();
    copy.title = title;
    copy.width = width;
    copy.height = height;
    copy.capacity = capacity;
    copy.transforms = transforms;
    copy.tints = tints;
    copy.stepsPerSecond = stepsPerSecond;
    copy.controls = controls;
    copy.icon = icon;
    copy.logFile = logFile;
    return copy;
  }
}
