package dev.framelab.probes.agent.hook;

import dev.framelab.probes.agent.hook.HookTable.Entry;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/**
 * Rewrites a class so that it calls its hooks.
 *
 * <p>LWJGL has many Java methods for one C function, and they call one another. Each path ends in a
 * native method, or in a call to LWJGL's class JNI. Only those ends are wrapped, so no call is seen
 * twice, and the game's own classes stay as they are.
 */
public final class Weaver {
  /** It starts the name of each method that is added or renamed. The JVM links natives past it. */
  public static final String PREFIX = "framelab$";

  private static final String JNI = "org/lwjgl/system/JNI";

  private final HookTable table;

  public Weaver(HookTable table) {
    this.table = table;
  }

  /**
   * Returns null if the class has nothing to hook.
   *
   * @throws IllegalArgumentException if the class file is too new, or a hook does not fit
   */
  public byte @Nullable [] weave(byte[] bytes, Convention convention) {
    ClassReader reader = new ClassReader(bytes);
    ClassWriter writer = new ClassWriter(reader, ClassWriter.COMPUTE_MAXS);
    Wrappers wrappers = new Wrappers(writer, reader.getClassName());
    reader.accept(new Hooking(writer, reader.getClassName(), wrappers, convention), 0);
    return wrappers.areUsed() ? writer.toByteArray() : null;
  }

  private final class Hooking extends ClassVisitor {
    private final String owner;
    private final Wrappers wrappers;
    private final Convention convention;

    Hooking(ClassWriter writer, String owner, Wrappers wrappers, Convention convention) {
      super(Opcodes.ASM9, writer);
      this.owner = owner;
      this.wrappers = wrappers;
      this.convention = convention;
    }

    @Override
    public MethodVisitor visitMethod(
        int access,
        String name,
        String descriptor,
        @Nullable String signature,
        String @Nullable [] thrown) {
      List<Entry> ofFunction =
          (access & Opcodes.ACC_STATIC) == 0 ? List.of() : table.ofFunction(name);
      if (!ofFunction.isEmpty() && (access & Opcodes.ACC_NATIVE) != 0) {
        wrappers.wrapNative(
            access, name, descriptor, convention.extraInNativeOf(owner), ofFunction);
        return super.visitMethod(
            access | Opcodes.ACC_SYNTHETIC, PREFIX + name, descriptor, signature, thrown);
      }
      MethodVisitor method = super.visitMethod(access, name, descriptor, signature, thrown);
      List<Entry> ofMethod = table.ofMethod(owner, name);
      if (!ofMethod.isEmpty()) {
        return aroundBody(method, ofMethod);
      }
      return ofFunction.isEmpty() ? method : aroundJniCall(method, name, ofFunction);
    }

    private MethodVisitor aroundJniCall(MethodVisitor method, String function, List<Entry> hooks) {
      return new MethodVisitor(Opcodes.ASM9, method) {
        @Override
        public void visitMethodInsn(
            int opcode, String type, String name, String descriptor, boolean isInterface) {
          if (type.equals(JNI)) {
            String wrapper =
                wrappers.wrapCall(
                    function, type, name, descriptor, convention.extraInJniCall(), hooks);
            super.visitMethodInsn(opcode, owner, wrapper, descriptor, false);
          } else {
            super.visitMethodInsn(opcode, type, name, descriptor, isInterface);
          }
        }
      };
    }

    private MethodVisitor aroundBody(MethodVisitor method, List<Entry> hooks) {
      return new MethodVisitor(Opcodes.ASM9, method) {
        @Override
        public void visitCode() {
          super.visitCode();
          call(true);
        }

        @Override
        public void visitInsn(int opcode) {
          if (opcode >= Opcodes.IRETURN && opcode <= Opcodes.RETURN) {
            call(false);
          }
          super.visitInsn(opcode);
        }

        private void call(boolean before) {
          for (Entry hook : hooks) {
            if (hook.before() == before) {
              wrappers.callGuarded(method, hook);
            }
          }
        }
      };
    }
  }
}
