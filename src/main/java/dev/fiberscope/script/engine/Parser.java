package dev.fiberscope.script.engine;

import com.oracle.js.parser.ParserException;
import com.oracle.truffle.js.nodes.ScriptNode;
import com.oracle.truffle.js.runtime.JSContext;
import com.oracle.truffle.js.runtime.JSException;
import com.oracle.truffle.js.runtime.objects.JSModuleData;
import dev.fiberscope.script.ProgramStop;
import dev.fiberscope.script.source.Code;
import dev.fiberscope.script.source.SyntaxProblem;
import dev.fiberscope.script.source.Transpiler;
import java.util.List;
import java.util.Objects;

/** Parses the user's code as whatever it turns out to be. Only JSX and types need transpiling. */
final class Parser {
  private static final List<String> COMMONJS_PARAMETERS =
      List.of("exports", "require", "module", "__filename", "__dirname");

  private final JSContext context;
  private final UserCode userCode;

  /** Code that is ready to run. */
  sealed interface Parsed {
    /** A classic script, whose declarations are global. */
    record Script(ScriptNode node) implements Parsed {}

    /** The body of a function that takes CommonJS's five parameters. */
    record CommonJs(ScriptNode node) implements Parsed {}

    record Module(JSModuleData data) implements Parsed {}
  }

  Parser(JSContext context, UserCode userCode) {
    this.context = context;
    this.userCode = userCode;
  }

  /** Code that is no ES module becomes CommonJS if {@code commonJs}, and else a classic script. */
  Parsed parse(Code code, boolean commonJs) {
    if (!code.isTypeScript()) {
      try {
        return parseJavaScript(code, commonJs);
      } catch (ProgramStop notPlainJavaScript) {
        // It may be JSX or TypeScript. If it is neither, the transpiler's message is the right one.
      }
    }
    return parseJavaScript(Transpiler.transpile(code), commonJs);
  }

  private Parsed parseJavaScript(Code code, boolean commonJs) {
    boolean moduleFirst = code.looksLikeModule();
    try {
      return parseAs(code, moduleFirst, commonJs);
    } catch (JSException likelier) {
      try {
        return parseAs(code, !moduleFirst, commonJs);
      } catch (JSException other) {
        var cause = (ParserException) Objects.requireNonNull(likelier.getCause());
        throw SyntaxProblem.of(
            code,
            code.positionOf(cause.getLineNumber(), cause.getColumnNumber() + 1),
            cause.getRawMessage());
      }
    }
  }

  private Parsed parseAs(Code code, boolean module, boolean commonJs) {
    var evaluator = context.getEvaluator();
    if (module) {
      return new Parsed.Module(evaluator.parseModule(context, userCode.add(code)));
    }
    var source = userCode.add(code);
    return commonJs
        ? new Parsed.CommonJs(
            evaluator.parseScript(context, source, "", "", false, COMMONJS_PARAMETERS))
        : new Parsed.Script(evaluator.parseScript(context, source));
  }
}
