package dev.fiberscope.script.engine.loop;

import com.oracle.js.parser.ir.Node;
import java.lang.classfile.ClassFile;
import java.lang.classfile.CodeBuilder;
import java.lang.constant.ClassDesc;
import java.lang.constant.MethodTypeDesc;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.util.function.Consumer;

/** Loads generated methods, each in a hidden class that is unloaded with the run that needed it. */
final class Methods {
  private static final ClassDesc OWNER = ClassDesc.of(Methods.class.getPackageName(), "Compiled");
  private static final String NAME = "run";

  /** The JVM compiles no longer method, and refuses a far longer one. */
  private static final int MAX_SOURCE_LENGTH = 4_000;

  private Methods() {}

  static void checkLength(Node code) {
    NotArithmetic.unless(code.getFinish() - code.getStart() < MAX_SOURCE_LENGTH);
  }

  static MethodHandle define(MethodType type, Consumer<CodeBuilder> body) {
    byte[] bytes =
        ClassFile.of()
            .build(
                OWNER,
                owner -> owner.withMethodBody(NAME, describe(type), ClassFile.ACC_STATIC, body));
    try {
      var lookup = MethodHandles.lookup().defineHiddenClass(bytes, true);
      return lookup.findStatic(lookup.lookupClass(), NAME, type);
    } catch (ReflectiveOperationException impossible) {
      throw new LinkageError(NAME, impossible);
    }
  }

  /** Calls the method that is being written. */
  static void recurse(CodeBuilder code, MethodType type) {
    code.invokestatic(OWNER, NAME, describe(type));
  }

  static Number call(MethodHandle method, Object... arguments) {
    try {
      return (Number) method.invokeWithArguments(arguments);
    } catch (NotArithmetic | Error thrown) {
      throw thrown;
    } catch (Throwable impossible) {
      throw new LinkageError("Arithmetic throws nothing else", impossible);
    }
  }

  private static MethodTypeDesc describe(MethodType type) {
    return type.describeConstable().orElseThrow();
  }
}
