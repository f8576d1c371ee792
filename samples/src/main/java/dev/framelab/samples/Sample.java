package dev.framelab.samples;

import dev.framelab.engine.game.Game;
import java.net.URL;
import java.util.List;
import java.util.Optional;

/** A game that comes with FrameLab. */
public record Sample(String name, Class<? extends Game> game, String summary) {
  /** The system property that sets the size of {@code crowd}. */
  public static final String OBJECTS_PROPERTY = "framelab.objects";

  /** Every sample, with the default one first. */
  public static final List<Sample> ALL =
      List.of(
          new Sample(
              "rectangle-triangle",
              RectangleTriangle.class,
              "Two shapes. H hides one, A animates the other"),
          new Sample("empty", Empty.class, "Submits nothing: solid black"),
          new Sample(
              "effect-swap",
              EffectSwap.class,
              "Two meshes. Space draws only one, Ctrl exchanges their effects"),
          new Sample(
              "pulsing-background",
              PulsingBackground.class,
              "A boat under a changing sky. F1 hides its flag, F2 changes its effect"),
          new Sample(
              "two-slots",
              TwoSlots.class,
              "One batch of two. H clears a visible flag, A shares an effect"),
          new Sample(
              "house-and-moon",
              HouseAndMoon.class,
              "A fading house and a crescent, with back faces culled"),
          new Sample(
              "pixel-hero",
              PixelHero.class,
              "Meshes from character grids. C freezes the hero, H hides the star"),
          new Sample(
              "camera-and-player",
              CameraAndPlayer.class,
              "Game objects. Arrows move the player, WASD the camera, P stops prediction"),
          new Sample("crowd", Crowd.class, "1,000 moving objects, or as many as --objects says"),
          new Sample(
              "lit-scene",
              LitScene.class,
              "Textures, materials and a light. N changes the filter, M shows the mipmaps"),
          new Sample(
              "starfall", Starfall.class, "A small game. Click to burst rockets among the meteors"),
          new Sample("lab-leak", LeakLab.class, "Lab: a retain with no release. F fixes it"),
          new Sample(
              "lab-over-release",
              OverReleaseLab.class,
              "Lab: two owners release one reference. F fixes it"),
          new Sample(
              "lab-use-after-free",
              UseAfterFreeLab.class,
              "Lab: a destroyed mesh is submitted. F fixes it"),
          new Sample(
              "lab-count-overflow",
              CountOverflowLab.class,
              "Lab: more references than 16 bits hold. F fixes it"),
          new Sample(
              "lab-over-capacity", OverCapacityLab.class, "Lab: more pairs than slots. F fixes it"),
          new Sample(
              "lab-frame-allocation",
              FrameAllocationLab.class,
              "Lab: garbage in every frame. F fixes it"),
          new Sample(
              "lab-application-bound", ApplicationBoundLab.class, "Lab: a slow update. F fixes it"),
          new Sample("lab-render-bound", RenderBoundLab.class, "Lab: too many layers. F fixes it"),
          new Sample("lab-hitch", HitchLab.class, "Lab: one slow frame a second. F fixes it"),
          new Sample(
              "lab-in-flight",
              InFlightLab.class,
              "Lab: a released mesh lives until it is drawn. R releases it"));

  public static Optional<Sample> named(String name) {
    return ALL.stream().filter(sample -> sample.name().equalsIgnoreCase(name)).findFirst();
  }

  /** Finds one of the samples' source files or shaders by its name, such as "LeakLab.java". */
  public static Optional<URL> file(String name) {
    return Optional.ofNullable(
        Sample.class.getResource(name.endsWith(".java") ? "source-code/" + name : name));
  }

  /** Returns this sample's guide, or empty if it is not a lab. */
  public Optional<Guide> guide() {
    return Guide.of(name);
  }
}
