import { readFunction } from "@pyvet/evals";
import { createExecutor } from "@pyvet/executor";
import { devProgram, tempFolder } from "@pyvet/testkit";
import { expect, test } from "vitest";
import { generateSpec } from "../index.js";
import { scriptedModel } from "../test.js";

const shop = `from flask import Flask
from flask_sqlalchemy import SQLAlchemy
db = SQLAlchemy()
class StockItem(db.Model):
    id = db.Column(db.Integer, primary_key=True)
    name = db.Column(db.String(40))
def stocked():
    app = Flask(__name__)
    app.config["SQLALCHEMY_DATABASE_URI"] = "sqlite://"
    db.init_app(app)
    with app.app_context():
        db.create_all()
        db.session.add(StockItem(name="rope"))
        db.session.commit()
        yield
def find(name: str) -> StockItem | None:
    return StockItem.query.filter_by(name=name).first()
`;

test("a function on Flask-SQLAlchemy gets a spec, and the model sees its table", async () => {
  using folder = tempFolder({ "shop.py": shop });
  await using executor = await createExecutor({ python: devProgram("orm") });
  const cases = [
    { id: "there", inputs: { name: "rope" }, outcome: { returns: { id: 1, name: "rope" } } },
    { id: "absent", inputs: { name: "tar" }, outcome: { returns: null } },
  ];
  const model = scriptedModel(JSON.stringify({ cases }));
  const spec = await generateSpec(await readFunction(folder.file("shop.py"), "find"), {
    model,
    run: { executor, project: folder.path },
    fixtures: { stocked: { setup: "shop.stocked" } },
    useFixtures: ["stocked"],
    feedbackRounds: 0,
  });
  expect(spec).toMatchObject({ report: { passed: true }, possibleBugs: [] });
  expect(model.prompts[0]).toContain("__tablename__ = 'stock_item'");
  expect(model.prompts[0]).toContain("name = db.Column(db.String(40))");
});
