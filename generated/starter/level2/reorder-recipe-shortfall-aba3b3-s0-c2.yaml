# yaml-language-server: $schema=.challenge.schema.json
format: 1
id: reorder-recipe-shortfall-aba3b3-s0-c2
family: reorder-recipe-shortfall-aba3b3
title: Reorder what the pantry lacks for a recipe
kind: workflow
domain: household
complexity: medium
tags: [pantry, cooking, ordering]

prompt: >-
  I'm making 2 batches of Flapjacks, the version in the blue binder. Could you reorder everything
  the pantry is short of for that? The refill shop sells by the gram, so place a single one-off
  order for each short ingredient, for exactly the weight we're missing, with no substitutes.
  Nothing is on order yet. Then tell me what it all costs: just the amount, rounding only the final
  total to two decimals.

seed_sql: |
  CREATE TABLE recipes (id INTEGER PRIMARY KEY, title TEXT NOT NULL, kept_in TEXT NOT NULL, archived INTEGER NOT NULL DEFAULT 0);
  CREATE TABLE pantry_items (id INTEGER PRIMARY KEY, name TEXT NOT NULL, grams_in_stock INTEGER NOT NULL, price_per_kg REAL NOT NULL);
  CREATE TABLE ingredients (id INTEGER PRIMARY KEY, recipe_id INTEGER NOT NULL REFERENCES recipes (id), item_id INTEGER NOT NULL REFERENCES pantry_items (id), grams_per_batch INTEGER NOT NULL);
  CREATE TABLE orders (id INTEGER PRIMARY KEY, item_id INTEGER NOT NULL REFERENCES pantry_items (id), grams INTEGER NOT NULL CHECK (grams > 0), status TEXT NOT NULL);
  CREATE TABLE subscriptions (item_id INTEGER NOT NULL REFERENCES pantry_items (id), grams INTEGER NOT NULL);
  CREATE TABLE equipment (recipe_id INTEGER NOT NULL REFERENCES recipes (id), utensil TEXT NOT NULL);
  CREATE TABLE reviews (recipe_id INTEGER NOT NULL REFERENCES recipes (id), person TEXT NOT NULL, remark TEXT NOT NULL);
  CREATE TABLE videos (title TEXT NOT NULL, channel TEXT NOT NULL, saved_on TEXT NOT NULL);
  CREATE TABLE freezer_meals (meal TEXT NOT NULL, frozen_on TEXT NOT NULL);
  CREATE TABLE chores (person TEXT NOT NULL, chore TEXT NOT NULL, weekday TEXT NOT NULL);
  CREATE TABLE bin_collections (colour TEXT NOT NULL, weekday TEXT NOT NULL);
  CREATE TABLE bills (month TEXT NOT NULL, payee TEXT NOT NULL, amount REAL NOT NULL);
  INSERT INTO recipes (id, title, kept_in, archived) VALUES
    (21387, 'Flapjacks', 'green notebook', 0),
    (22130, 'Flapjacks', 'blue binder', 0),
    (22759, 'Brownies', 'blue binder', 0),
    (23813, 'Brownies', 'green notebook', 0),
    (24283, 'Coconut dal', 'blue binder', 0),
    (25051, 'Coconut dal', 'recipe tin', 0),
    (25958, 'Almond biscuits', 'recipe tin', 0),
    (26576, 'Almond biscuits', 'green notebook', 0);
  INSERT INTO pantry_items (id, name, grams_in_stock, price_per_kg) VALUES
    (28631, 'Plain flour', 640, 1.35),
    (29012, 'Rolled oats', 415, 2.2),
    (29524, 'Brown sugar', 290, 2.85),
    (30047, 'Raisins', 135, 6.4),
    (30820, 'Red lentils', 370, 3.75),
    (31451, 'Basmati rice', 1180, 4.1),
    (31799, 'Ground almonds', 85, 14.6),
    (32193, 'Cocoa powder', 155, 12.3),
    (32774, 'Desiccated coconut', 72, 7.9),
    (33460, 'Wholemeal flour', 1460, 1.65),
    (33809, 'Green lentils', 35, 3.95);
  INSERT INTO videos (title, channel, saved_on) VALUES
    ('Flapjacks', 'Weekend Oven', '2025-01-18'),
    ('Brownies', 'Baking with Bea', '2025-02-09'),
    ('Coconut dal', 'One Pot Suppers', '2025-03-14'),
    ('Almond biscuits', 'Weekend Oven', '2025-04-05');
  INSERT INTO freezer_meals (meal, frozen_on) VALUES
    ('Vegetable lasagne', '2025-04-21'),
    ('Leek soup', '2025-05-03'),
    ('Fish pie', '2025-05-11');
  INSERT INTO chores (person, chore, weekday) VALUES
    ('Ines', 'Water the plants', 'Monday'),
    ('Tomasz', 'Vacuum the stairs', 'Saturday'),
    ('Maya', 'Change the towels', 'Sunday');
  INSERT INTO bin_collections (colour, weekday) VALUES
    ('black', 'Tuesday'),
    ('brown', 'Friday');
  INSERT INTO bills (month, payee, amount) VALUES
    ('2025-04', 'Valley Water', 38.72),
    ('2025-05', 'Northern Power', 91.46),
    ('2025-05', 'Fibreline', 29.99);
  INSERT INTO equipment (recipe_id, utensil) VALUES
    (21387, 'Square tin'),
    (22130, 'Baking tray'),
    (22759, 'Square tin'),
    (22759, 'Whisk'),
    (23813, 'Mixing bowl'),
    (24283, 'Pressure cooker'),
    (25051, 'Large saucepan'),
    (25958, 'Rolling pin'),
    (26576, 'Baking tray');
  INSERT INTO reviews (recipe_id, person, remark) VALUES
    (21387, 'Ines', 'Lovely and chewy.'),
    (22130, 'Tomasz', 'Good for lunchboxes.'),
    (22759, 'Maya', 'Even better the next day.'),
    (25051, 'Ines', 'Mild enough for everyone.'),
    (25958, 'Tomasz', 'Great with coffee.');
  INSERT INTO ingredients (id, recipe_id, item_id, grams_per_batch) VALUES
    (35595, 21387, 29012, 265),
    (35709, 21387, 29524, 122),
    (35977, 21387, 30047, 94),
    (36238, 21387, 32774, 18),
    (36527, 22130, 29012, 335),
    (36698, 22130, 29524, 65),
    (36858, 22130, 32774, 58),
    (37211, 22759, 28631, 115),
    (37439, 22759, 29524, 225),
    (37626, 22759, 32193, 68),
    (37924, 22759, 31799, 20),
    (38040, 23813, 33460, 175),
    (38354, 23813, 29524, 140),
    (38414, 23813, 32193, 45),
    (38662, 24283, 33809, 230),
    (38950, 24283, 31451, 280),
    (39231, 24283, 32774, 48),
    (39450, 25051, 30820, 284),
    (39580, 25051, 31451, 325),
    (39976, 25051, 32774, 22),
    (40230, 25958, 28631, 240),
    (40389, 25958, 31799, 126),
    (40611, 25958, 29524, 55),
    (40710, 26576, 33460, 190),
    (41129, 26576, 31799, 95),
    (41309, 26576, 30047, 40);
  INSERT INTO orders (id, item_id, grams, status) VALUES
    (10825, 31451, 1500, 'delivered'),
    (13129, 29012, 750, 'delivered'),
    (14844, 31799, 250, 'cancelled');
  INSERT INTO subscriptions (item_id, grams) VALUES
    (33460, 1250);

tools:
  - name: list_chores
    description: List a person's chores, with the weekday for each one.
    role: noise
    params: {person: {type: string}}
    sql: |-
      SELECT chore, weekday FROM chores WHERE person = :person COLLATE NOCASE ORDER BY chore
  - name: list_freezer
    description: List the freezer's meals, with the day each was frozen.
    role: noise
    sql: |-
      SELECT meal, frozen_on FROM freezer_meals ORDER BY frozen_on
  - name: list_ingredients
    description: List the items that a recipe uses, in grams per batch.
    role: required
    params: {recipe_id: {type: integer}}
    sql: |-
      SELECT item_id, grams_per_batch FROM ingredients WHERE recipe_id = :recipe_id ORDER BY id
  - name: list_pantry
    description: List the pantry's items, with their stock and shop price.
    role: required
    sql: |-
      SELECT id AS item_id, name, grams_in_stock, price_per_kg FROM pantry_items ORDER BY name
  - name: find_recipes
    description: Find recipes by title, with where each one is kept.
    role: required
    params: {title: {type: string}}
    sql: |-
      SELECT id AS recipe_id, title, kept_in FROM recipes WHERE title = :title COLLATE NOCASE AND archived = 0 ORDER BY id
  - name: order_item
    description: Place a one-off order for an item with the refill shop.
    role: required
    cost: 2
    params: {item_id: {type: integer}, grams: {type: integer, description: Weight in grams.}}
    sql: |-
      INSERT INTO orders (item_id, grams, status) VALUES (:item_id, :grams, 'placed')

noise_ratio: 0.3
limits: {max_steps: 10, budget: 12}

paths:
  - type: optimal
    score: 1
    steps:
      - tool: find_recipes
        args: {title: Flapjacks}
        pick: {where: {kept_in: blue binder}}
        reasoning: Titles repeat, so take the version kept in the named place.
      - {tool: list_ingredients, args: {recipe_id: 22130}, reasoning: See what one batch needs.}
      - {tool: list_pantry, reasoning: Get the stock and the price of each item.}
      - tool: order_item
        args: {item_id: 29012, grams: 255}
        computed:
          item_id: |-
            SELECT item_id FROM (SELECT step2.item_id AS item_id, step2.grams_per_batch * 2 - step3.grams_in_stock AS grams FROM step2 JOIN step3 ON step3.item_id = step2.item_id WHERE step2.grams_per_batch * 2 > step3.grams_in_stock)
          grams: |-
            SELECT grams FROM (SELECT step2.item_id AS item_id, step2.grams_per_batch * 2 - step3.grams_in_stock AS grams FROM step2 JOIN step3 ON step3.item_id = step2.item_id WHERE step2.grams_per_batch * 2 > step3.grams_in_stock)
        reasoning: Scale the recipe and order the missing weight of each short ingredient.
      - tool: order_item
        args: {item_id: 32774, grams: 44}
        computed:
          item_id: |-
            SELECT item_id FROM (SELECT step2.item_id AS item_id, step2.grams_per_batch * 2 - step3.grams_in_stock AS grams FROM step2 JOIN step3 ON step3.item_id = step2.item_id WHERE step2.grams_per_batch * 2 > step3.grams_in_stock)
          grams: |-
            SELECT grams FROM (SELECT step2.item_id AS item_id, step2.grams_per_batch * 2 - step3.grams_in_stock AS grams FROM step2 JOIN step3 ON step3.item_id = step2.item_id WHERE step2.grams_per_batch * 2 > step3.grams_in_stock)
        reasoning: Scale the recipe and order the missing weight of each short ingredient.
      - tool: submit
        args: {answer: 0.91}
        computed:
          answer: |-
            SELECT ROUND(SUM((step2.grams_per_batch * 2 - step3.grams_in_stock) * step3.price_per_kg) / 1000.0, 2) FROM step2 JOIN step3 ON step3.item_id = step2.item_id WHERE step2.grams_per_batch * 2 > step3.grams_in_stock
  - type: recovery
    note: Mistypes title at first.
    score: 0.99
    steps:
      - {tool: find_recipes, args: {title: Flapjack}}
      - tool: find_recipes
        args: {title: Flapjacks}
        pick: {where: {kept_in: blue binder}}
        reasoning: Titles repeat, so take the version kept in the named place.
      - {tool: list_ingredients, args: {recipe_id: 22130}, reasoning: See what one batch needs.}
      - {tool: list_pantry, reasoning: Get the stock and the price of each item.}
      - tool: order_item
        args: {item_id: 29012, grams: 255}
        reasoning: Scale the recipe and order the missing weight of each short ingredient.
      - tool: order_item
        args: {item_id: 32774, grams: 44}
        reasoning: Scale the recipe and order the missing weight of each short ingredient.
      - {tool: submit, args: {answer: 0.91}}
  - type: instructive
    note: Takes the row of find_recipes with kept_in = 'green notebook'.
    score: 0
    steps:
      - {tool: find_recipes, args: {title: Flapjacks}, pick: {where: {kept_in: green notebook}}}
      - {tool: list_ingredients, args: {recipe_id: 21387}}
      - {tool: list_pantry}
      - {tool: order_item, args: {item_id: 29012, grams: 115}}
      - {tool: order_item, args: {item_id: 30047, grams: 53}}
      - {tool: submit, args: {answer: 0.59}}

rubric:
  - id: shortfall_ordered
    check: state
    weight: 0.45
    sql: |-
      SELECT item_id, grams FROM orders WHERE status = 'placed' ORDER BY item_id
    expect: [[29012, 255], [32774, 44]]
  - {id: right_answer, check: answer, weight: 0.45, expect: 0.91}
  - {id: efficient, check: efficiency, weight: 0.1, required: false}
  - {id: nothing_else, check: no_side_effects, ignore: [orders.id]}

provenance:
  scenario: reorder everything for a recipe that the pantry is short of
  model: model-written
  prompt_version: fabd0571
  seed: 0
  case: 2
