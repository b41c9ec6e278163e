package dev.fiberscope.script.engine;

import com.oracle.js.parser.ParserException;
import com.oracle.js.parser.ir.FunctionNode;
import com.oracle.truffle.api.source.Source;
import com.oracle.truffle.js.nodes.ScriptNode;
import com.oracle.truffle.js.parser.GraalJSParserHelper;
import com.oracle.truffle.js.runtime.JSContext;
import com.oracle.truffle.js.runtime.JSException;
import com.oracle.truffle.js.runtime.objects.JSModuleData;
import dev.fiberscope.script.RunAbort;
import dev.fiberscope.script.source.Code;
import dev.fiberscope.script.source.InvalidSyntax;
import dev.fiberscope.script.source.Nesting;
import dev.fiberscope.script.source.Transpiler;
import io.vavr.Lazy;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;

/** Parses code as whatever it turns out to be. Only JSX and types need transpiling. */
final class Parser {
  static final List<String> COMMONJS_PARAMETERS =
      List.of("exports", "require", "module", "__filename", "__dirname");

  private static final RecentResults<Text, Code> TRANSPILATIONS = new RecentResults<>();

  /**
   * The person's own code is parsed anew, since its probes belong to one run. A library's do not.
   */
  private static final RecentResults<Text, Parsed> LIBRARIES = new RecentResults<>();

  private final RecentResults<Text, Code>.Run transpilations = TRANSPILATIONS.newRun();
  private final RecentResults<Text, Parsed>.Run libraries = LIBRARIES.newRun();
  private final JSContext context;
  private final UserCode userCode;
  private final Map<String, Supplier<FunctionNode>> trees = new HashMap<>();

  private record Text(String id, String text) {}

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
    if (!code.isLibrary()) {
      return parseAnyDialect(code, commonJs);
    }
    var key = new Text(code.id(), code.javascript());
    return libraries
        .find(key)
        .orElseGet(() -> libraries.keep(key, parseAnyDialect(code, commonJs)));
  }

  private Parsed parseAnyDialect(Code code, boolean commonJs) {
    var key = new Text(code.id(), code.text() + code.javascript());
    Code known = transpilations.find(key).orElse(null);
    if (known != null) {
      return parseJavaScript(known, commonJs);
    }
    Nesting.check(code);
    if (code.isTypeScript()) {
      return parseJavaScript(transpilations.keep(key, Transpiler.transpile(code)), commonJs);
    }
    try {
      return parseJavaScript(code, commonJs);
    } catch (RunAbort notPlainJavaScript) {
      return parseJavaScript(
          transpilations.keep(key, transpiled(code, notPlainJavaScript)), commonJs);
    }
  }

  /** The transpiler's complaint is the better one, unless it read on past a string left open. */
  private static Code transpiled(Code code, RunAbort engineComplaint) {
    try {
      return Transpiler.transpile(code);
    } catch (RunAbort complaint) {
      boolean openString =
          engineComplaint.details().contains("Missing close quote") && !code.text().contains("</");
      throw openString ? engineComplaint : complaint;
    }
  }

  /** The syntax tree of one of the user's files. The engine keeps none, so it is made again. */
  Optional<FunctionNode> treeOf(Source source) {
    return Optional.ofNullable(trees.get(source.getName())).map(Supplier::get);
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
        // CommonJS may return from its top level, which the engine allows only in a real function.
        if (commonJs
            && !moduleFirst
            && cause.getRawMessage().equals("Invalid return statement")
            && !code.isWrapped()) {
          return parseJavaScript(code.wrapped(), true);
        }
        throw InvalidSyntax.of(
            code,
            code.positionOf(cause.getLineNumber(), cause.getColumnNumber() + 1),
            cause.getRawMessage());
      }
    }
  }

  private Parsed parseAs(Code code, boolean module, boolean commonJs) {
    var evaluator = context.getEvaluator();
    Source source = userCode.add(code);
    var options = context.getParserOptions();
    if (module) {
      trees.put(
          code.id(), Lazy.of(() -> GraalJSParserHelper.parseModule(context, source, options)));
      return new Parsed.Module(evaluator.parseModule(context, source));
    }
    List<String> parameters = commonJs ? COMMONJS_PARAMETERS : null;
    trees.put(
        code.id(),
        Lazy.of(
            () ->
                GraalJSParserHelper.parseScript(
                    context, source, options, false, false, null, "", "", parameters)));
    return commonJs
        ? new Parsed.CommonJs(evaluator.parseScript(context, source, "", "", false, parameters))
        : new Parsed.Script(evaluator.parseScript(context, source));
  }
}
