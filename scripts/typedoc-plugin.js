// Shows the API as its users write it: modules by their import names, options as objects rather than as the valibot
// schemas behind them, and a constant that can be called as a function.
import { Application, Converter, ReflectionFlag, ReflectionKind } from "typedoc";

function nameModule(module) {
  module.name = `@urdu-sa/${module.name.replace(/\/src(\/index)?/, "")}`;
}

function expandSchema(alias, symbol) {
  if (/\bv\.Infer|typeof /.test(symbol.declarations[0].getText())) alias.comment?.modifierTags.add("@useDeclaredType");
}

function showAsFunction(context, constant, symbol) {
  const type = context.checker.getTypeOfSymbol(symbol);
  const callable = (type.isIntersection() ? type.types : [type]).find((part) => part.getCallSignatures().length > 0);
  if (!callable) return;
  const scope = context.withScope(constant);
  const { declaration } = context.converter.convertType(scope, callable);
  if (!declaration) return;
  context.project.mergeReflections(declaration, constant);
  Object.assign(constant, { kind: ReflectionKind.Function, type: undefined });
  const [signature] = constant.signatures;
  const returned = context.converter.convertType(scope, callable.getCallSignatures()[0].getReturnType());
  Object.assign(signature, { name: constant.name, comment: constant.comment, type: returned });
  constant.comment = undefined;
  constant.setFlag(ReflectionFlag.Const, false);
}

// Valibot's types declare each option twice, at the same place, and TypeDoc would remark on every one.
function ignoreTwinDeclarations(logger) {
  for (const level of ["warn", "info"]) {
    const log = logger[level].bind(logger);
    logger[level] = (text, ...rest) => /multiple declarations|are declared at/.test(text) || log(text, ...rest);
  }
}

function requireComments(project, logger) {
  for (const exported of project.children.flatMap((module) => module.children)) {
    const target = exported.isReference() ? exported.getTargetReflection() : exported;
    if (![target, ...(target.signatures ?? [])].some((part) => part.hasComment()))
      logger.error(`${exported.getFriendlyFullName()} needs a doc comment.`);
  }
}

export function load(app) {
  ignoreTwinDeclarations(app.logger);
  app.converter.on(Converter.EVENT_CREATE_DECLARATION, (context, reflection) => {
    const symbol = context.getSymbolFromReflection(reflection);
    if (reflection.kindOf(ReflectionKind.Module)) nameModule(reflection);
    else if (reflection.kindOf(ReflectionKind.TypeAlias)) expandSchema(reflection, symbol);
    else if (reflection.kindOf(ReflectionKind.Variable)) showAsFunction(context, reflection, symbol);
  });
  // What TypeDoc takes for an option's default is its schema.
  app.converter.on(Converter.EVENT_RESOLVE, (_context, reflection) => delete reflection.defaultValue);
  app.on(Application.EVENT_VALIDATE_PROJECT, (project) => requireComments(project, app.logger));
}
