package dev.framelab.probes.agent.hook;

import dev.framelab.probes.agent.hook.HookTable.Entry;
import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.List;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** Writes the methods that one hooked class gains. */
final class Wrappers {
  private static final String GATE = Type.getInternalName(Gate.class);
  private static final String FIRST_CALLS = Type.getInternalName(FirstCalls.class);
  private static final String ACCOUNT = Type.getDescriptor(FirstCalls.Account.class);
  private static final String THROWABLE = Type.getInternalName(Throwable.class);
  private static final int HIDDEN =
      Opcodes.ACC_PRIVATE | Opcodes.ACC_STATIC | Opcodes.ACC_SYNTHETIC;

  private final ClassVisitor writer;
  private final String owner;
  private final IdentityHashMap<Entry, String> guards = new IdentityHashMap<>();
  private int added;

  Wrappers(ClassVisitor writer, String owner) {
    this.writer = writer;
    this.owner = owner;
  }

  boolean areUsed() {
    return added > 0;
  }

  /** Writes a method in the place of a native one, which the caller renames. */
  void wrapNative(int access, String name, String descriptor, int skipped, List<Entry> hooks) {
    MethodVisitor wrapper =
        writer.visitMethod(access & ~Opcodes.ACC_NATIVE, name, descriptor, null, null);
    wrap(wrapper, name, owner, Weaver.PREFIX + name, descriptor, skipped, hooks);
  }

  /** Writes a method that makes that call, and returns its name. */
  String wrapCall(
      String function,
      String type,
      String name,
      String descriptor,
      int skipped,
      List<Entry> hooks) {
    String own = newName();
    MethodVisitor wrapper = writer.visitMethod(HIDDEN, own, descriptor, null, null);
    wrap(wrapper, function, type, name, descriptor, skipped, hooks);
    return own;
  }

  /** Calls a hook whose arguments are on the stack. */
  void callGuarded(MethodVisitor caller, Entry hook) {
    String guard = guards.get(hook);
    if (guard == null) {
      guard = writeGuard(hook);
      guards.put(hook, guard);
    }
    caller.visitMethodInsn(Opcodes.INVOKESTATIC, owner, guard, hook.descriptor(), false);
  }

  /** The hooks get the parameters that come after the first {@code skipped}. */
  private void wrap(
      MethodVisitor code,
      String function,
      String type,
      String name,
      String descriptor,
      int skipped,
      List<Entry> all) {
    Type[] parameters = Type.getArgumentTypes(descriptor);
    Type returned = Type.getReturnType(descriptor);
    Type[] given = Arrays.copyOfRange(parameters, skipped, parameters.length);
    List<Entry> hooks = HookTable.fitting(all, function, given, returned);
    int firstSlot = skipped == 0 ? 0 : parameters[0].getSize();
    code.visitCode();
    for (Entry hook : hooks) {
      if (hook.before()) {
        load(code, firstSlot, given, hook.parameters());
        callGuarded(code, hook);
      }
    }
    load(code, 0, parameters, parameters);
    code.visitMethodInsn(Opcodes.INVOKESTATIC, type, name, descriptor, false);
    for (Entry hook : hooks) {
      if (!hook.before()) {
        if (hook.result()) {
          code.visitInsn(returned.getSize() == 2 ? Opcodes.DUP2 : Opcodes.DUP);
        }
        load(code, firstSlot, given, hook.parameters());
        callGuarded(code, hook);
      }
    }
    code.visitInsn(returned.getOpcode(Opcodes.IRETURN));
    code.visitMaxs(0, 0);
    code.visitEnd();
  }

  /**
   * {@code if (Gate.isOpen()) try { hook(…); } catch (Throwable t) { Gate.failed(t); }}, with
   * {@link FirstCalls} around the hook.
   */
  private String writeGuard(Entry hook) {
    String name = Weaver.PREFIX + "guard" + added++; // FrameLab knows its stacks by this name.
    Type[] parameters = Type.getArgumentTypes(hook.descriptor());
    Label start = new Label();
    Label end = new Label();
    Label caught = new Label();
    MethodVisitor code = writer.visitMethod(HIDDEN, name, hook.descriptor(), null, null);
    code.visitCode();
    code.visitTryCatchBlock(start, end, caught, THROWABLE);
    code.visitMethodInsn(Opcodes.INVOKESTATIC, GATE, "isOpen", "()Z", false);
    code.visitJumpInsn(Opcodes.IFEQ, end);
    code.visitLabel(start);
    code.visitLdcInsn(FirstCalls.newHook());
    code.visitMethodInsn(Opcodes.INVOKESTATIC, FIRST_CALLS, "enter", "(I)" + ACCOUNT, false);
    load(code, 0, parameters, parameters);
    code.visitMethodInsn(Opcodes.INVOKESTATIC, hook.type(), hook.name(), hook.descriptor(), false);
    code.visitMethodInsn(Opcodes.INVOKESTATIC, FIRST_CALLS, "leave", "(" + ACCOUNT + ")V", false);
    code.visitLabel(end);
    code.visitFrame(Opcodes.F_SAME, 0, null, 0, null);
    code.visitInsn(Opcodes.RETURN);
    code.visitLabel(caught);
    code.visitFrame(Opcodes.F_SAME1, 0, null, 1, new Object[] {THROWABLE});
    code.visitMethodInsn(Opcodes.INVOKESTATIC, GATE, "failed", "(Ljava/lang/Throwable;)V", false);
    code.visitInsn(Opcodes.RETURN);
    code.visitMaxs(0, 0);
    code.visitEnd();
    return name;
  }

  private static void load(MethodVisitor code, int firstSlot, Type[] given, Type[] wanted) {
    int slot = firstSlot;
    for (int i = 0; i < wanted.length; i++) {
      code.visitVarInsn(given[i].getOpcode(Opcodes.ILOAD), slot);
      slot += given[i].getSize();
      if (!given[i].equals(wanted[i])) {
        code.visitMethodInsn(
            Opcodes.INVOKESTATIC, GATE, "pointerTo", "(Ljava/lang/Object;)J", false);
      }
    }
  }

  private String newName() {
    return Weaver.PREFIX + added++;
  }
}
