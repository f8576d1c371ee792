package dev.framelab.benchmarks.agent;

/** Stands for a build tool's JVM, which gets the agent too and never draws. */
public final class NoGame {
  private NoGame() {}

  public static void main(String[] args) {
    System.out.println("Nothing to draw.");
  }
}
