package dev.framelab.probes.agent.hook;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks a public static method that is called when the game calls a function of LWJGL's.
 *
 * <p>It is called once for each call that reaches C, whichever class and overload the game used.
 * Its parameters are the first few of the C function's. A pointer is a {@code long}. Where the game
 * passed a Java array, an overload of the hook that takes the array is called, or else the pointer
 * is {@link Gate#IN_ARRAY}.
 */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.METHOD)
public @interface Hook {
  /** The functions' names in C. Each also stands for itself with ARB, EXT, KHR or OES added. */
  String[] value();

  /** Whether it is called ahead of the function, and not after it. */
  boolean before() default false;

  /** Whether the function's result comes as a further, first parameter. */
  boolean result() default false;

  /** If any classes are named, it hooks their Java methods instead, and takes no parameters. */
  String[] owner() default {};
}
