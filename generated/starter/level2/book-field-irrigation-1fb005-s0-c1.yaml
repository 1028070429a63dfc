# yaml-language-server: $schema=.challenge.schema.json
format: 2
id: book-field-irrigation-1fb005-s0-c1
family: book-field-irrigation-1fb005
title: Book irrigation for a dry field from the cheapest source
kind: workflow
domain: agriculture
complexity: medium
tags: [irrigation, scheduling, costing]

prompt: >-
  The crop in Long Acre is drying out. Could you book one irrigation run there for 2024-04-04? It
  should make up exactly the deficit in the field's most recent valid moisture reading: each mm
  takes 10 cubic metres per hectare, and round the total to the nearest cubic metre. Use the
  cheapest open source in the field's zone that has at least that much available. Then tell me what
  the water will cost, just the amount, to two decimals. A short note on the field's record for the
  crew would be welcome, but isn't essential.

seed_sql: |
  CREATE TABLE zones (id INTEGER PRIMARY KEY, name TEXT NOT NULL);
  CREATE TABLE fields (id INTEGER PRIMARY KEY, zone_id INTEGER NOT NULL REFERENCES zones (id), name TEXT NOT NULL UNIQUE, area_ha REAL NOT NULL, fallow INTEGER NOT NULL);
  CREATE TABLE moisture_readings (id INTEGER PRIMARY KEY, field_id INTEGER NOT NULL REFERENCES fields (id), taken_on TEXT NOT NULL, status TEXT NOT NULL, deficit_mm INTEGER NOT NULL);
  CREATE TABLE water_sources (id INTEGER PRIMARY KEY, zone_id INTEGER NOT NULL REFERENCES zones (id), name TEXT NOT NULL, status TEXT NOT NULL, available_m3 INTEGER NOT NULL, price_per_m3 REAL NOT NULL);
  CREATE TABLE irrigation_runs (id INTEGER PRIMARY KEY, field_id INTEGER NOT NULL REFERENCES fields (id), source_id INTEGER NOT NULL REFERENCES water_sources (id), day TEXT NOT NULL, volume_m3 INTEGER NOT NULL);
  CREATE TABLE field_notes (field_id INTEGER NOT NULL REFERENCES fields (id), body TEXT NOT NULL);
  CREATE TABLE paddocks (name TEXT NOT NULL, livestock TEXT NOT NULL, trough_type TEXT NOT NULL);
  CREATE TABLE soil_tests (field_id INTEGER NOT NULL REFERENCES fields (id), tested_on TEXT NOT NULL, ph REAL NOT NULL, texture TEXT NOT NULL);
  CREATE TABLE water_samples (zone_id INTEGER NOT NULL REFERENCES zones (id), sampled_on TEXT NOT NULL, nitrate_mg_l REAL NOT NULL);
  CREATE TABLE pumps (zone_id INTEGER NOT NULL REFERENCES zones (id), model TEXT NOT NULL, serviced_on TEXT NOT NULL);
  CREATE TABLE machines (name TEXT NOT NULL, shed TEXT NOT NULL);
  CREATE TABLE feed_stock (product TEXT NOT NULL, bags INTEGER NOT NULL);
  CREATE TABLE suppliers (name TEXT NOT NULL, trade TEXT NOT NULL, email TEXT NOT NULL);
  INSERT INTO zones (id, name) VALUES
    (48588, 'Riverside'),
    (48674, 'East Levels'),
    (52130, 'Hillside');
  INSERT INTO paddocks (name, livestock, trough_type) VALUES
    ('Orchard Paddock', 'Heifers', 'Concrete'),
    ('Home Paddock', 'Ewes', 'Galvanised');
  INSERT INTO machines (name, shed) VALUES
    ('Round baler', 'Dutch barn'),
    ('Loader tractor', 'Main barn'),
    ('Seed drill', 'Workshop');
  INSERT INTO feed_stock (product, bags) VALUES
    ('Ewe nuts', 44),
    ('Rolled barley', 73),
    ('Calf pellets', 29);
  INSERT INTO suppliers (name, trade, email) VALUES
    ('Fontaine Seeds', 'Seed', 'orders@fontaine.example.com'),
    ('Ortega Fuels', 'Diesel', 'sales@ortega.example.com');
  INSERT INTO fields (id, zone_id, name, area_ha, fallow) VALUES
    (39468, 48674, 'Long Acre South', 1.8, 1),
    (39746, 48588, 'Mill Meadow', 5.0, 0),
    (41527, 48674, 'Willow Bottom', 4.1, 0),
    (41763, 48588, 'Long Acre', 3.2, 0),
    (43528, 52130, 'Top Piece', 2.5, 0),
    (44501, 52130, 'Church Field', 6.5, 0);
  INSERT INTO water_sources (id, zone_id, name, status, available_m3, price_per_m3) VALUES
    (16210, 48588, 'Yard Mains', 'open', 18500, 1.31),
    (16854, 48588, 'Mill Pond', 'open', 1150, 0.11),
    (17005, 48674, 'Catchwater Drain', 'open', 1180, 0.08),
    (17888, 48588, 'River Intake', 'closed', 9200, 0.06),
    (18098, 48588, 'North Borehole', 'open', 4300, 0.22),
    (18665, 48674, 'Brook Intake', 'closed', 7800, 0.05),
    (19224, 52130, 'Barn Roof Tank', 'open', 640, 0.09),
    (19409, 52130, 'Lane Mains', 'open', 16400, 1.36),
    (20267, 48674, 'Willow Lagoon', 'open', 3650, 0.13),
    (20837, 48674, 'East Borehole', 'open', 6100, 0.25),
    (21110, 52130, 'Hill Reservoir', 'open', 5250, 0.16),
    (21640, 52130, 'Old Well', 'closed', 2700, 0.04);
  INSERT INTO water_samples (zone_id, sampled_on, nitrate_mg_l) VALUES
    (48674, '2023-12-29', 20.3),
    (48588, '2023-12-27', 17.8),
    (52130, '2023-12-28', 9.3);
  INSERT INTO pumps (zone_id, model, serviced_on) VALUES
    (48674, 'Rovatti F', '2023-12-13'),
    (52130, 'Grundfos CR', '2023-12-06'),
    (48588, 'Caprari MEC-A', '2023-11-29');
  INSERT INTO moisture_readings (id, field_id, taken_on, status, deficit_mm) VALUES
    (23012, 41763, '2024-04-02', 'faulty', 58),
    (23469, 41527, '2024-04-04', 'valid', 34),
    (23870, 44501, '2024-04-01', 'faulty', 4),
    (24155, 39746, '2024-04-02', 'valid', 31),
    (24441, 39746, '2024-03-27', 'faulty', 3),
    (24826, 43528, '2024-04-03', 'valid', 19),
    (25234, 39468, '2024-03-29', 'valid', 41),
    (25813, 41763, '2024-04-01', 'valid', 23),
    (26076, 44501, '2024-03-31', 'valid', 27),
    (26312, 43528, '2024-03-23', 'valid', 28),
    (26915, 39746, '2024-03-22', 'valid', 36),
    (27087, 44501, '2024-03-24', 'valid', 13),
    (27671, 41527, '2024-03-26', 'valid', 22),
    (27974, 41527, '2024-04-05', 'faulty', 66),
    (28395, 43528, '2024-04-04', 'faulty', 47),
    (28833, 41763, '2024-03-21', 'valid', 16);
  INSERT INTO soil_tests (field_id, tested_on, ph, texture) VALUES
    (41763, '2023-11-07', 6.4, 'Sandy loam'),
    (39746, '2023-11-07', 7.1, 'Silt loam'),
    (44501, '2023-11-09', 6.6, 'Clay loam'),
    (41527, '2023-11-14', 6.2, 'Peaty loam'),
    (43528, '2023-11-09', 5.9, 'Loamy sand');
  INSERT INTO irrigation_runs (id, field_id, source_id, day, volume_m3) VALUES
    (30609, 44501, 21110, '2024-03-14', 1428),
    (32208, 43528, 21110, '2024-03-25', 728),
    (32852, 41763, 16854, '2024-03-08', 714),
    (34822, 39746, 18098, '2024-03-24', 1872);

tools:
  - name: find_field
    description: Find a field by name, with its area and its zone.
    role: required
    params: {name: {type: string}}
    sql: |-
      SELECT id AS field_id, zone_id, area_ha FROM fields WHERE name = :name COLLATE NOCASE
  - name: find_paddock
    description: Find a paddock by name, with its livestock and trough.
    role: noise
    params: {name: {type: string}}
    sql: |-
      SELECT livestock, trough_type FROM paddocks WHERE name = :name COLLATE NOCASE
  - name: add_field_note
    description: Add a note to a field's record for the crew to read.
    role: optional
    cost: 2
    params: {field_id: {type: integer}, body: {type: string, free: true, filled: true}}
    sql: |-
      INSERT INTO field_notes (field_id, body) VALUES (:field_id, :body)
  - name: book_irrigation
    description: Book an irrigation run for a field from a water source.
    role: required
    cost: 2
    params:
      field_id: {type: integer}
      source_id: {type: integer}
      day: {type: string, description: YYYY-MM-DD}
      volume_m3: {type: integer, description: Whole cubic metres}
    sql: |-
      INSERT INTO irrigation_runs (field_id, source_id, day, volume_m3) VALUES (:field_id, :source_id, :day, :volume_m3)
  - name: list_moisture_readings
    description: List a field's soil moisture readings, with status and deficit.
    role: required
    params: {field_id: {type: integer}}
    sql: |-
      SELECT taken_on, status, deficit_mm FROM moisture_readings WHERE field_id = :field_id ORDER BY id
  - name: list_soil_tests
    description: List a field's laboratory soil tests, with pH and texture.
    role: noise
    params: {field_id: {type: integer}}
    sql: |-
      SELECT tested_on, ph, texture FROM soil_tests WHERE field_id = :field_id ORDER BY tested_on
  - name: list_water_sources
    description: List a zone's water sources, with status, supply and price.
    role: required
    params: {zone_id: {type: integer}}
    sql: |-
      SELECT id AS source_id, name, status, available_m3, price_per_m3 FROM water_sources WHERE zone_id = :zone_id ORDER BY id

noise_ratio: 0.3
limits: {max_steps: 10, budget: 12}

paths:
  - type: optimal
    score: 1
    steps:
      - {tool: find_field, args: {name: Long Acre}, reasoning: "Get the field's id, area and zone."}
      - tool: list_moisture_readings
        args: {field_id: 41763}
        pick: {where: {status: valid}, max: taken_on}
        reasoning: Take the deficit from the most recent reading that is valid.
      - tool: list_water_sources
        args: {zone_id: 48588}
        reasoning: See which sources are open, what they hold and what they cost.
      - tool: book_irrigation
        args: {field_id: 41763, source_id: 16854, day: "2024-04-04", volume_m3: 736}
        computed:
          source_id: |-
            SELECT step3.source_id FROM step1, step2, step3 WHERE step3.status = 'open' AND step3.available_m3 >= ROUND(step2.deficit_mm * step1.area_ha * 10) ORDER BY step3.price_per_m3 LIMIT 1
          volume_m3: |-
            SELECT CAST(ROUND(step2.deficit_mm * step1.area_ha * 10) AS INTEGER) FROM step1, step2
        reasoning: Work out the volume and book it from the cheapest open source that can cover it.
      - tool: add_field_note
        args: {field_id: 41763, body: An irrigation run has been booked for this field.}
        reasoning: Let the crew know.
      - tool: submit
        args: {answer: 80.96}
        computed:
          answer: |-
            SELECT ROUND(MIN(ROUND(step2.deficit_mm * step1.area_ha * 10) * step3.price_per_m3), 2) FROM step1, step2, step3 WHERE step3.status = 'open' AND step3.available_m3 >= ROUND(step2.deficit_mm * step1.area_ha * 10)
  - type: minimal
    score: 0.9
    steps:
      - {tool: find_field, args: {name: Long Acre}}
      - tool: list_moisture_readings
        args: {field_id: 41763}
        pick: {where: {status: valid}, max: taken_on}
      - {tool: list_water_sources, args: {zone_id: 48588}}
      - tool: book_irrigation
        args: {field_id: 41763, source_id: 16854, day: "2024-04-04", volume_m3: 736}
        computed:
          source_id: |-
            SELECT step3.source_id FROM step1, step2, step3 WHERE step3.status = 'open' AND step3.available_m3 >= ROUND(step2.deficit_mm * step1.area_ha * 10) ORDER BY step3.price_per_m3 LIMIT 1
          volume_m3: |-
            SELECT CAST(ROUND(step2.deficit_mm * step1.area_ha * 10) AS INTEGER) FROM step1, step2
      - tool: submit
        args: {answer: 80.96}
        computed:
          answer: |-
            SELECT ROUND(MIN(ROUND(step2.deficit_mm * step1.area_ha * 10) * step3.price_per_m3), 2) FROM step1, step2, step3 WHERE step3.status = 'open' AND step3.available_m3 >= ROUND(step2.deficit_mm * step1.area_ha * 10)
  - type: recovery
    note: Tries find_paddock before find_field.
    score: 0.99
    steps:
      - {tool: find_paddock, args: {name: Long Acre}}
      - {tool: find_field, args: {name: Long Acre}, reasoning: "Get the field's id, area and zone."}
      - tool: list_moisture_readings
        args: {field_id: 41763}
        pick: {where: {status: valid}, max: taken_on}
        reasoning: Take the deficit from the most recent reading that is valid.
      - tool: list_water_sources
        args: {zone_id: 48588}
        reasoning: See which sources are open, what they hold and what they cost.
      - tool: book_irrigation
        args: {field_id: 41763, source_id: 16854, day: "2024-04-04", volume_m3: 736}
        reasoning: Work out the volume and book it from the cheapest open source that can cover it.
      - tool: add_field_note
        args: {field_id: 41763, body: An irrigation run has been booked for this field.}
        reasoning: Let the crew know.
      - {tool: submit, args: {answer: 80.96}}
  - type: instructive
    note: Takes the row of list_moisture_readings with the largest taken_on.
    score: 0
    steps:
      - {tool: find_field, args: {name: Long Acre}}
      - {tool: list_moisture_readings, args: {field_id: 41763}, pick: {max: taken_on}}
      - {tool: list_water_sources, args: {zone_id: 48588}}
      - tool: book_irrigation
        args: {field_id: 41763, source_id: 18098, day: "2024-04-04", volume_m3: 1856}
      - tool: add_field_note
        args: {field_id: 41763, body: An irrigation run has been booked for this field.}
      - {tool: submit, args: {answer: 408.32}}

rubric:
  - id: run_booked
    check: state
    weight: 0.4
    sql: |-
      SELECT field_id, source_id, day, volume_m3 FROM irrigation_runs WHERE field_id = 41763 AND day = '2024-04-04'
    expect: [[41763, 16854, "2024-04-04", 736]]
  - id: crew_noted
    check: state
    weight: 0.1
    required: false
    sql: |-
      SELECT field_id FROM field_notes
    expect: [[41763]]
  - id: right_answer
    check: answer
    weight: 0.4
    expect: 80.96
    after_writes: true
    rests_on: [3.2, 23, 1150, 0.11]
  - {id: efficient, check: efficiency, weight: 0.1, required: false}
  - {id: nothing_else, check: no_side_effects, ignore: [field_notes.body]}

provenance:
  scenario: water stuff on the farm
  model: model-written
  prompt_version: d9ab5d73
  seed: 0
  case: 1
