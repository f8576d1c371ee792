package dev.framelab.probes.common.code;

import java.util.List;

/** Tells the user's own classes from those of Java, FrameLab and the libraries that games use. */
public final class OwnCode {
  private static final List<String> OTHERS =
      List.of(
          "dev.framelab.engine.",
          "dev.framelab.probes.",
          "java.",
          "javax.",
          "jdk.",
          "sun.",
          "com.sun.",
          "org.w3c.dom.",
          "org.xml.sax.",
          "kotlin.",
          "scala.",
          "org.lwjgl.",
          "org.joml.",
          "org.agrona.",
          "org.openjdk.jol.",
          "org.apache.",
          "com.fasterxml.",
          "com.google.");

  private OwnCode() {}

  /** The name is a class's full name, with its package. */
  public static boolean includes(String className) {
    for (String other : OTHERS) {
      if (className.startsWith(other)) {
        return false;
      }
    }
    return true;
  }
}
