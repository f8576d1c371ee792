package dev.framelab.probes.common.code;

import dev.framelab.probes.common.files.BadInputException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * Tells the user's own classes from those of Java, FrameLab and the libraries that games use. Each
 * name in it is a package or a class, and stands for all that is inside. The longest name that fits
 * a class decides, and between equals the user's claim does.
 *
 * @param libraries what the user has added to {@link #KNOWN}
 * @param claimed what is the user's own, though it lies inside a library
 */
public record OwnCode(List<String> libraries, List<String> claimed) {
  /**
   * The libraries that need no mention. None is the package of a library that is copied into the
   * agent, since the copying would rename it here too.
   */
  public static final List<String> KNOWN =
      List.of(
          """
          java javax jdk sun com.sun javafx org.w3c.dom org.xml.sax org.openjdk org.graalvm
          kotlin kotlinx scala groovy org.codehaus clojure org.luaj org.mozilla.javascript
          dev.framelab.engine dev.framelab.probes
          org.lwjgl org.lwjglx org.joml com.jogamp jogamp org.newdawn.slick net.java.games
          com.badlogic.gdx com.badlogic.ashley box2dLight com.artemis ktx com.crashinvaders.vfx
          com.kotcrab.vis com.github.tommyettinger net.mgsx.gltf space.earlygrey.shapedrawer
          com.jme3 com.simsilica jme3utilities jme3tools de.lessvoid com.bulletphysics
          com.almasb.fxgl processing org.jbox2d org.dyn4j org.ode4j imgui de.javagl
          com.codedisaster.steamworks com.studiohartman.jamepad com.jcraft javazoom
          com.esotericsoftware io.netty
          org.agrona org.apache org.eclipse org.objectweb net.bytebuddy it.unimi.dsi gnu.trove
          com.fasterxml com.google org.json org.yaml org.slf4j ch.qos.logback org.tinylog
          org.gradle worker.org.gradle sbt org.springframework com.intellij org.jetbrains
          org.junit junit org.testng
          """
              .strip()
              .split("\\s+"));

  public static final OwnCode USUAL = new OwnCode(List.of(), List.of());

  /** The key of the event stream's option that gives the agent the {@link #text}. */
  public static final String OPTION = "libraries";

  /** So that the text always fits among the stream's options. */
  private static final int MAX_CHARS = 3_000;

  private static final String CLAIM = "!";

  /** Throws {@link BadInputException} for a name that cannot be one, or that is in both lists. */
  public OwnCode {
    libraries = checked(libraries);
    claimed = checked(claimed);
    for (String name : claimed) {
      if (libraries.contains(name)) {
        throw new BadInputException(name + " cannot be both a library and your own code.");
      } else if (isInside(name, "dev.framelab.probes") || isInside(name, "java")) {
        throw new BadInputException(
            name + " cannot be your own code, since FrameLab measures with it.");
      }
    }
    if (text(libraries, claimed).length() > MAX_CHARS) {
      throw new BadInputException(
          "The packages' names have more than 3,000 characters. Name the packages around them.");
    }
  }

  /** Reads what {@link #text} has written. */
  public static OwnCode parse(String text) {
    List<String> libraries = new ArrayList<>();
    List<String> claimed = new ArrayList<>();
    for (String word : text.split(",", -1)) {
      if (word.startsWith(CLAIM)) {
        claimed.add(word.substring(CLAIM.length()));
      } else if (!word.isEmpty()) {
        libraries.add(word);
      }
    }
    return new OwnCode(libraries, claimed);
  }

  /** The user's changes as one line, such as "com.acme.physics,!org.lwjgl.demo". */
  public String text() {
    return text(libraries, claimed);
  }

  /** Both sets of changes. Where they have the same name, the later ones decide. */
  public OwnCode and(OwnCode later) {
    return new OwnCode(
        joined(libraries, later.claimed, later.libraries),
        joined(claimed, later.libraries, later.claimed));
  }

  /** The name is a class's full name, with its package. */
  public boolean includes(String className) {
    return longest(claimed, className)
        >= Math.max(longest(KNOWN, className), longest(libraries, className));
  }

  private static int longest(List<String> names, String className) {
    int longest = 0;
    for (int i = 0; i < names.size(); i++) {
      if (isInside(className, names.get(i))) {
        longest = Math.max(longest, names.get(i).length());
      }
    }
    return longest;
  }

  private static boolean isInside(String name, String outer) {
    return name.startsWith(outer)
        && (name.length() == outer.length() || ".$".indexOf(name.charAt(outer.length())) >= 0);
  }

  private static List<String> joined(List<String> first, List<String> less, List<String> more) {
    return Stream.concat(first.stream().filter(name -> !less.contains(name)), more.stream())
        .toList();
  }

  private static String text(List<String> libraries, List<String> claimed) {
    List<String> words = new ArrayList<>(libraries);
    for (String name : claimed) {
      words.add(CLAIM + name);
    }
    return String.join(",", words);
  }

  /** A name may be written as in an import, with ".*" at its end. */
  private static List<String> checked(List<String> given) {
    List<String> names = new ArrayList<>();
    for (String written : given) {
      String name = written.strip().replaceFirst("\\.\\*?$", "");
      for (String part : name.split("\\.", -1)) {
        if (!part.matches("[\\p{L}_$][\\p{L}\\p{M}\\p{N}_$]*")) {
          throw new BadInputException(
              "'" + written + "' is not the name of a package, such as com.acme.physics.");
        }
      }
      if (!names.contains(name)) {
        names.add(name);
      }
    }
    return List.copyOf(names);
  }
}
