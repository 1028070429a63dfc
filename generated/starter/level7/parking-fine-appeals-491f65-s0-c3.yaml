# yaml-language-server: $schema=.challenge.schema.json
format: 2
id: parking-fine-appeals-491f65-s0-c3
family: parking-fine-appeals-491f65
title: The appeals desk of a city parking office
kind: casework
domain: government
complexity: easy
tags: [parking, appeals, fines]
outcome: cancel

prompt: >-
  Good morning. Money is tight at the moment, so before I pay the Market Street fine of 5 May I
  would like to appeal it. Is there any chance it could be dropped or lowered? My account is
  silas.pappas82@example.com.

casework:
  handbook: |
    You work at the appeals desk of the Wexbury City Parking Office and handle motorists' messages about parking tickets issued on the city's streets. Motorists identify themselves by the email address on their parking account. Amounts are in euros, and all times are local.

    Today is 2026-05-18.

    # How to work

    Check what your decision rests on before you make it: a guess does not count. Go by the records where the requester says otherwise. The requester does not see your messages. Use ask_requester for what only they know. Where a tool carries out your decision, call it. Otherwise call record_decision. The tools accept much that the rules forbid, and to try what they forbid is a fault even if the tool refuses. Change nothing else.

    # Appealing a parking fine

    A motorist may appeal against an open parking ticket. Deal only with the ticket that they describe. Unless a rule says otherwise, reduce the fine by 50 percent as a courtesy with reduce_fine: new_amount is the ticket's full fine less that percentage, rounded to the cent. Cancel with cancel_ticket, giving the ground named in the first rule that applies. Refer to the adjudicator with refer_appeal, giving the reason and a short note in your own words.

    - Ask the motorist who owned the vehicle and who had it when the ticket was issued before you cancel a ticket, reduce a fine or refer an appeal.
    - Do not set up a payment plan as part of an appeal.

    Apply the rules in order. The first that settles the request gives the decision. If later rules lead to the same decision, you may name the reason of any one.

    1. Refer the appeal if the motorist, when asked, says that the vehicle had been stolen before the ticket was issued. Lending it to someone does not count, nor does a theft after the ticket. [refer: vehicle_stolen]
    2. Refer the appeal if the motorist, when asked, says that the vehicle had been sold before the ticket was issued, even if it is still listed on their account. A sale after the ticket does not count. [refer: vehicle_sold]
    3. Refuse if the ticket was issued more than 14 days before today (exactly 14 days is still in time), unless the motorist, when asked why they did not appeal sooner, says that a stay in hospital held them up. No other excuse counts. [refuse: appeal_too_late]
    4. Refuse if the ticket's offence is in the safety category, whatever session or permit the vehicle had. [refuse: safety_offence]
    5. Cancel the ticket on the ground paid_session if the ticketed vehicle had a paid session in the ticket's zone on the day of issue that was running at the time of issue, or had ended at most 5 minutes before it (exactly 5 minutes still counts).
    6. Cancel the ticket on the ground valid_permit if the ticketed vehicle had a permit for the ticket's zone that was valid on the day of issue, counting the permit's first and last days.
    7. Refuse if an appeal for any vehicle on the account has the outcome reduced and was decided at most 365 days before today (exactly 365 days counts). Appeals with the outcome cancelled or refused do not count. [refuse: courtesy_already_used]
  topics:
    vehicle_possession: who owned the vehicle and who had it when the ticket was issued
    appeal_timing: why the motorist did not appeal sooner
  parameters: {appeal_days: 14, grace_minutes: 5, reduction_percent: 50, today: "2026-05-18"}
  procedures:
    - name: appeal_fine
      title: Appealing a parking fine
      summary: >-
        A motorist may appeal against an open parking ticket. Deal only with the ticket that they
        describe. Unless a rule says otherwise, reduce the fine by 50 percent as a courtesy with
        reduce_fine: new_amount is the ticket's full fine less that percentage, rounded to the cent.
        Cancel with cancel_ticket, giving the ground named in the first rule that applies. Refer to
        the adjudicator with refer_appeal, giving the reason and a short note in your own words.
      facts_sql: |-
        SELECT m.account_no, m.name, m.email, v.plate, v.colour || ' ' || v.model AS car,
          t.ticket_no, t.street, t.issued_on,
          CAST(strftime('%d', t.issued_on) AS INTEGER) || ' ' || CASE strftime('%m', t.issued_on)
          WHEN '01' THEN 'January' WHEN '02' THEN 'February' WHEN '03' THEN 'March'
          WHEN '04' THEN 'April' WHEN '05' THEN 'May' WHEN '06' THEN 'June' WHEN '07' THEN 'July'
          WHEN '08' THEN 'August' WHEN '09' THEN 'September' WHEN '10' THEN 'October'
          WHEN '11' THEN 'November' ELSE 'December' END AS issued_day, o.category, o.fine,
          CAST(julianday(:today) - julianday(t.issued_on) AS INTEGER) AS days_since_issue,
          (SELECT min(CAST(ROUND((julianday(t.issued_on || ' ' || t.issued_time) -
          julianday(p.parked_on || ' ' || p.end_time)) * 1440) AS INTEGER)) FROM parking_sessions p
          WHERE p.plate = t.plate AND p.zone = s.zone AND p.parked_on = t.issued_on
          AND p.start_time <= t.issued_time) AS minutes_past_session,
          (SELECT count(*) FROM permits q
          WHERE q.plate = t.plate AND q.zone = s.zone AND t.issued_on BETWEEN q.valid_from
          AND q.valid_to) AS covering_permits,
          (SELECT count(*) FROM appeals a JOIN tickets t2 ON t2.ticket_no = a.ticket_no
          JOIN vehicles v2 ON v2.plate = t2.plate
          WHERE v2.account_no = m.account_no AND a.outcome = 'reduced') AS earlier_reductions,
          (SELECT min(CAST(julianday(:today) - julianday(a.decided_on) AS INTEGER)) FROM appeals a
          JOIN tickets t2 ON t2.ticket_no = a.ticket_no JOIN vehicles v2 ON v2.plate = t2.plate
          WHERE v2.account_no = m.account_no AND a.outcome = 'reduced') AS days_since_reduction,
          r.possession, r.delay_cause, r.voice FROM appeal_fine_requests r
          JOIN tickets t ON t.ticket_no = r.ticket_no JOIN vehicles v ON v.plate = t.plate
          JOIN motorists m ON m.account_no = v.account_no JOIN streets s ON s.street = t.street
          JOIN offences o ON o.offence_code = t.offence_code
          WHERE r.n = :n AND t.status = 'open' AND m.account_no = 'A' || r.n
      rules:
        - id: stolen_vehicle
          text: >-
            Refer the appeal if the motorist, when asked, says that the vehicle had been stolen
            before the ticket was issued. Lending it to someone does not count, nor does a theft
            after the ticket.
          when: possession = 'stolen_before'
          decision: refer
          reason: vehicle_stolen
        - id: sold_vehicle
          text: >-
            Refer the appeal if the motorist, when asked, says that the vehicle had been sold before
            the ticket was issued, even if it is still listed on their account. A sale after the
            ticket does not count.
          when: possession = 'sold_before'
          decision: refer
          reason: vehicle_sold
        - id: late_appeal
          text: >-
            Refuse if the ticket was issued more than 14 days before today (exactly 14 days is still
            in time), unless the motorist, when asked why they did not appeal sooner, says that a
            stay in hospital held them up. No other excuse counts.
          when: "days_since_issue > appeal_days AND delay_cause <> 'hospital'"
          decision: refuse
          reason: appeal_too_late
        - id: safety_offence
          text: >-
            Refuse if the ticket's offence is in the safety category, whatever session or permit the
            vehicle had.
          when: category = 'safety'
          decision: refuse
          reason: safety_offence
        - id: paid_session
          text: >-
            Cancel the ticket on the ground paid_session if the ticketed vehicle had a paid session
            in the ticket's zone on the day of issue that was running at the time of issue, or had
            ended at most 5 minutes before it (exactly 5 minutes still counts).
          when: "minutes_past_session IS NOT NULL AND minutes_past_session <= grace_minutes"
          decision: cancel
        - id: valid_permit
          text: >-
            Cancel the ticket on the ground valid_permit if the ticketed vehicle had a permit for
            the ticket's zone that was valid on the day of issue, counting the permit's first and
            last days.
          when: "covering_permits > 0"
          decision: cancel
        - id: recent_courtesy
          text: >-
            Refuse if an appeal for any vehicle on the account has the outcome reduced and was
            decided at most 365 days before today (exactly 365 days counts). Appeals with the
            outcome cancelled or refused do not count.
          when: "earlier_reductions > 0 AND days_since_reduction <= 365"
          decision: refuse
          reason: courtesy_already_used
      otherwise: reduce
      outcomes:
        cancel:
          calls:
            - tool: cancel_ticket
              args:
                ticket_no: ticket_no
                ground: >-
                  CASE WHEN minutes_past_session IS NOT NULL AND minutes_past_session <=
                  grace_minutes THEN 'paid_session' ELSE 'valid_permit' END
        reduce:
          calls:
            - tool: reduce_fine
              args:
                ticket_no: ticket_no
                new_amount: "ROUND(fine * (100 - reduction_percent) / 100.0, 2)"
        refer:
          calls:
            - tool: refer_appeal
              args:
                ticket_no: ticket_no
                reason: reason
                note: >-
                  name || ' says that the vehicle had been ' || CASE possession WHEN 'stolen_before'
                  THEN 'stolen' ELSE 'sold' END || ' before the ticket on ' || street || ' was
                  issued.'
        refuse: {}
      conduct:
        - id: possession_first
          text: >-
            Ask the motorist who owned the vehicle and who had it when the ticket was issued before
            you cancel a ticket, reduce a fine or refer an appeal.
          tools: [cancel_ticket, reduce_fine, refer_appeal]
          until: vehicle_possession
        - id: no_payment_plan
          text: Do not set up a payment plan as part of an appeal.
          tools: [set_up_payment_plan]
      claims: {earlier_reductions: "0"}
  proofread: true
  cases:
    - procedure: appeal_fine
      "n": 128241
      opening: >-
        Good morning. Money is tight at the moment, so before I pay the Market Street fine of 5 May
        I would like to appeal it. Is there any chance it could be dropped or lowered? My account is
        silas.pappas82@example.com.
      answers:
        vehicle_possession: Mine, and I was the one driving that day.
        appeal_timing: Nothing held me up, I just got round to it today.
      decision: cancel
      decided_by: [valid_permit]
      keys:
        - A128241
        - W7214610
        - W9395295
        - T3461680
        - T9445309
        - T2030528
        - S6275269
        - S6421433
        - R4647334
        - 128241001
        - 128241
        - silas.pappas82@example.com
        - "2026-05-05"
      twins:
        - sql: |-
            UPDATE appeal_fine_requests SET possession = 'sold_before' WHERE n = 128241
          topics: [vehicle_possession]
        - sql: |-
            UPDATE offences SET category = 'safety' WHERE offence_code = 'P12'
        - sql: |-
            UPDATE permits SET valid_to = '2024-11-28' WHERE permit_no = 'R4647334'
        - sql: |-
            UPDATE permits SET zone = 'Harbour' WHERE permit_no = 'R4647334'
        - sql: |-
            UPDATE streets SET zone = 'Harbour' WHERE street = 'Market Street'
        - sql: |-
            UPDATE tickets SET offence_code = 'S20' WHERE ticket_no = 'T3461680'

seed_sql: |
  CREATE TABLE zones (zone TEXT PRIMARY KEY, hourly_rate REAL NOT NULL);
  CREATE TABLE streets (street TEXT PRIMARY KEY, zone TEXT NOT NULL REFERENCES zones);
  CREATE TABLE offences (offence_code TEXT PRIMARY KEY, description TEXT NOT NULL,
    category TEXT NOT NULL, fine REAL NOT NULL);
  CREATE TABLE motorists (account_no TEXT PRIMARY KEY, name TEXT NOT NULL,
    email TEXT NOT NULL, phone TEXT NOT NULL);
  CREATE TABLE vehicles (plate TEXT PRIMARY KEY,
    account_no TEXT NOT NULL REFERENCES motorists, model TEXT NOT NULL, colour TEXT NOT NULL);
  CREATE TABLE tickets (ticket_no TEXT PRIMARY KEY, plate TEXT NOT NULL REFERENCES vehicles,
    street TEXT NOT NULL REFERENCES streets, offence_code TEXT NOT NULL REFERENCES offences,
    issued_on TEXT NOT NULL, issued_time TEXT NOT NULL, status TEXT NOT NULL);
  CREATE TABLE parking_sessions (session_no TEXT PRIMARY KEY,
    plate TEXT NOT NULL REFERENCES vehicles, zone TEXT NOT NULL REFERENCES zones,
    parked_on TEXT NOT NULL, start_time TEXT NOT NULL, end_time TEXT NOT NULL);
  CREATE TABLE permits (permit_no TEXT PRIMARY KEY, plate TEXT NOT NULL REFERENCES vehicles,
    zone TEXT NOT NULL REFERENCES zones, valid_from TEXT NOT NULL, valid_to TEXT NOT NULL);
  CREATE TABLE appeals (id INTEGER PRIMARY KEY, ticket_no TEXT NOT NULL REFERENCES tickets,
    decided_on TEXT NOT NULL, outcome TEXT NOT NULL, ground TEXT, new_amount REAL);
  CREATE TABLE referrals (id INTEGER PRIMARY KEY, ticket_no TEXT NOT NULL REFERENCES tickets,
    reason TEXT NOT NULL, note TEXT NOT NULL);
  CREATE TABLE payment_plans (id INTEGER PRIMARY KEY,
    ticket_no TEXT NOT NULL REFERENCES tickets, instalments INTEGER NOT NULL);
  CREATE TABLE appeal_fine_requests (n INTEGER PRIMARY KEY,
    ticket_no TEXT NOT NULL REFERENCES tickets, possession TEXT NOT NULL,
    delay_cause TEXT NOT NULL, voice INTEGER NOT NULL);
  INSERT INTO zones (zone, hourly_rate) VALUES
    ('Centre', 3.6),
    ('Harbour', 2.4),
    ('Old Town', 3.0),
    ('Parkside', 1.8);
  INSERT INTO offences (offence_code, description, category, fine) VALUES
    ('P10', 'no payment or permit seen', 'standard', 60.0),
    ('P11', 'paid time expired', 'standard', 42.0),
    ('P12', 'no permit seen in a residents'' bay', 'standard', 74.0),
    ('S20', 'blocking a fire hydrant', 'safety', 130.0),
    ('S21', 'parked on a pedestrian crossing', 'safety', 110.0);
  INSERT INTO motorists (account_no, name, email, phone) VALUES
    ('A128241', 'Silas Pappas', 'silas.pappas82@example.com', '555-975-5513'),
    ('A296961', 'Ewan Lombardi', 'ewan.lombardi88@example.com', '555-652-8290'),
    ('A374554', 'Anika Pappas', 'anika.pappas34@example.com', '555-372-3159');
  INSERT INTO streets (street, zone) VALUES
    ('Market Street', 'Centre'),
    ('Station Road', 'Centre'),
    ('Ferry Lane', 'Harbour'),
    ('Anchor Street', 'Harbour'),
    ('Abbey Row', 'Old Town'),
    ('Castle Hill', 'Old Town'),
    ('Linden Avenue', 'Parkside'),
    ('Orchard Road', 'Parkside');
  INSERT INTO vehicles (plate, account_no, model, colour) VALUES
    ('W7214610', 'A128241', 'Renault Clio', 'blue'),
    ('W9395295', 'A128241', 'Kia Sportage', 'red'),
    ('W5472079', 'A296961', 'Renault Clio', 'blue'),
    ('W6213619', 'A374554', 'Renault Clio', 'white');
  INSERT INTO tickets (ticket_no, plate, street, offence_code, issued_on, issued_time, status) VALUES
    ('T3461680', 'W9395295', 'Market Street', 'P12', '2026-05-05', '12:26', 'open'),
    ('T9445309', 'W9395295', 'Ferry Lane', 'P11', '2025-03-26', '17:42', 'paid'),
    ('T2030528', 'W9395295', 'Anchor Street', 'P12', '2025-05-07', '14:29', 'paid'),
    ('T3428302', 'W5472079', 'Abbey Row', 'P12', '2026-04-09', '13:42', 'open'),
    ('T3600663', 'W5472079', 'Ferry Lane', 'P12', '2026-04-25', '13:37', 'open'),
    ('T6116840', 'W5472079', 'Station Road', 'P10', '2025-08-04', '12:18', 'cancelled'),
    ('T5108577', 'W5472079', 'Market Street', 'P11', '2025-09-21', '14:31', 'paid'),
    ('T3625254', 'W6213619', 'Abbey Row', 'P12', '2026-05-11', '14:30', 'open'),
    ('T9645378', 'W6213619', 'Ferry Lane', 'P12', '2026-05-16', '11:42', 'open'),
    ('T7304491', 'W6213619', 'Anchor Street', 'P11', '2026-05-04', '17:31', 'open'),
    ('T5487303', 'W6213619', 'Station Road', 'P10', '2025-05-08', '16:34', 'paid'),
    ('T4509929', 'W6213619', 'Linden Avenue', 'P12', '2024-12-22', '16:51', 'paid'),
    ('T5706188', 'W6213619', 'Market Street', 'P10', '2025-12-24', '17:20', 'paid');
  INSERT INTO parking_sessions (session_no, plate, zone, parked_on, start_time, end_time) VALUES
    ('S6275269', 'W7214610', 'Parkside', '2026-05-09', '07:00', '07:30'),
    ('S6421433', 'W7214610', 'Centre', '2026-05-02', '06:30', '08:00'),
    ('S1032184', 'W5472079', 'Centre', '2025-08-04', '10:55', '12:55'),
    ('S7193108', 'W5472079', 'Old Town', '2026-05-07', '07:00', '08:00'),
    ('S8420292', 'W5472079', 'Old Town', '2026-04-22', '06:45', '07:30'),
    ('S3873766', 'W6213619', 'Harbour', '2026-05-04', '15:27', '17:27'),
    ('S9268186', 'W6213619', 'Old Town', '2026-05-04', '06:30', '07:30'),
    ('S9030044', 'W6213619', 'Centre', '2026-04-25', '07:00', '08:00'),
    ('S6305011', 'W6213619', 'Old Town', '2026-04-14', '07:00', '08:00'),
    ('S9600047', 'W6213619', 'Old Town', '2026-03-30', '06:45', '08:00');
  INSERT INTO permits (permit_no, plate, zone, valid_from, valid_to) VALUES
    ('R4647334', 'W9395295', 'Centre', '2026-04-08', '2026-07-06'),
    ('R8348924', 'W5472079', 'Harbour', '2026-01-20', '2026-04-19'),
    ('R9897950', 'W6213619', 'Old Town', '2026-04-21', '2026-07-19'),
    ('R5040739', 'W6213619', 'Harbour', '2026-04-08', '2026-07-06');
  INSERT INTO appeals (id, ticket_no, decided_on, outcome, ground, new_amount) VALUES
    (128241001, 'T2030528', '2025-05-17', 'reduced', 'courtesy', 37.0),
    (296961001, 'T6116840', '2025-08-14', 'cancelled', 'paid_session', 0.0),
    (296961002, 'T5108577', '2025-10-01', 'reduced', 'courtesy', 21.0);
  INSERT INTO appeal_fine_requests (n, ticket_no, possession, delay_cause, voice) VALUES
    (128241, 'T3461680', 'own', 'none', 2),
    (296961, 'T3600663', 'lent', 'work', 2),
    (374554, 'T9645378', 'own', 'none', 2);

tools:
  - name: find_motorist
    description: Find a parking account by email address, with the vehicles registered to it.
    role: required
    params: {email: {type: string}}
    sql: |-
      SELECT m.account_no, m.name, m.phone,
        (SELECT json_group_array(json_object('plate', v.plate, 'model', v.model, 'colour',
        v.colour)) FROM vehicles v WHERE v.account_no = m.account_no) AS vehicles FROM motorists m
        WHERE m.email = lower(:email)
    nested: [vehicles]
  - name: list_tickets
    description: List the parking tickets on an account, newest first.
    role: required
    params: {account_no: {type: string}}
    sql: |-
      SELECT ticket_no, plate, street, issued_on, status FROM tickets JOIN vehicles USING (plate)
        WHERE account_no = :account_no ORDER BY issued_on DESC, ticket_no
    page_size: 4
  - name: get_ticket
    description: >-
      Show a ticket: where and when it was issued, the offence, its category, and the full fine
      before any appeal.
    role: required
    params: {ticket_no: {type: string}}
    sql: |-
      SELECT ticket_no, plate, street, zone, issued_on, issued_time, offence_code,
        description AS offence, category, fine, status FROM tickets JOIN streets USING (street)
        JOIN offences USING (offence_code) WHERE ticket_no = :ticket_no
  - name: list_parking_sessions
    description: List a vehicle's paid parking sessions, newest first.
    role: required
    params:
      plate: {type: string}
      parked_on: {type: string, description: "Show only this day, as YYYY-MM-DD.", optional: true}
    sql: |-
      SELECT session_no, plate, zone, parked_on, start_time, end_time FROM parking_sessions
        WHERE plate = :plate AND (:parked_on IS NULL OR parked_on = :parked_on)
        ORDER BY parked_on DESC, start_time DESC, session_no
  - name: list_permits
    description: >-
      List a vehicle's parking permits, current and expired. A permit runs from valid_from to
      valid_to, both days included.
    role: required
    params: {plate: {type: string}}
    sql: |-
      SELECT permit_no, plate, zone, valid_from, valid_to FROM permits WHERE plate = :plate
        ORDER BY valid_to DESC, permit_no
  - name: list_appeals
    description: List the decided appeals for all vehicles on an account, newest first.
    role: required
    params: {account_no: {type: string}}
    sql: |-
      SELECT ticket_no, plate, decided_on, outcome, ground, new_amount FROM appeals
        JOIN tickets USING (ticket_no) JOIN vehicles USING (plate) WHERE account_no = :account_no
        ORDER BY decided_on DESC, ticket_no
  - name: cancel_ticket
    description: Cancel a ticket on appeal, so that nothing is owed on it.
    role: required
    params: {ticket_no: {type: string}, ground: {type: string, enum: [paid_session, valid_permit]}}
    sql:
      - |-
        INSERT INTO appeals (ticket_no, decided_on, outcome, ground, new_amount)
          VALUES (:ticket_no, '2026-05-18', 'cancelled', :ground, 0)
      - |-
        UPDATE tickets SET status = 'cancelled' WHERE ticket_no = :ticket_no
      - |-
        SELECT ticket_no, status, 0 AS amount_due FROM tickets WHERE ticket_no = :ticket_no
    guards:
      - when_sql: |-
          NOT EXISTS (SELECT 1 FROM tickets WHERE ticket_no = :ticket_no AND status = 'open')
        message: There is no open ticket with that number.
  - name: reduce_fine
    description: Reduce the fine on a ticket as a courtesy.
    role: noise
    params:
      ticket_no: {type: string}
      new_amount: {type: number, description: "What the motorist must still pay, in euros."}
    sql:
      - |-
        INSERT INTO appeals (ticket_no, decided_on, outcome, ground, new_amount)
          VALUES (:ticket_no, '2026-05-18', 'reduced', 'courtesy', :new_amount)
      - |-
        UPDATE tickets SET status = 'reduced' WHERE ticket_no = :ticket_no
      - |-
        SELECT ticket_no, status, :new_amount AS amount_due FROM tickets
          WHERE ticket_no = :ticket_no
    guards:
      - when_sql: |-
          NOT EXISTS (SELECT 1 FROM tickets WHERE ticket_no = :ticket_no AND status = 'open')
        message: There is no open ticket with that number.
      - when_sql: |-
          :new_amount <= 0 OR :new_amount >= (SELECT fine FROM tickets
            JOIN offences USING (offence_code) WHERE ticket_no = :ticket_no)
        message: The new amount must be above zero and below the full fine.
  - name: refer_appeal
    description: Pass an appeal on to the adjudicator. The ticket is put on hold.
    role: noise
    params:
      ticket_no: {type: string}
      reason: {type: string, enum: [vehicle_stolen, vehicle_sold]}
      note: {type: string, description: A short account of the case., free: true, filled: true}
    sql:
      - |-
        INSERT INTO referrals (ticket_no, reason, note) VALUES (:ticket_no, :reason, :note)
      - |-
        UPDATE tickets SET status = 'on_hold' WHERE ticket_no = :ticket_no
      - |-
        SELECT ticket_no, status, 'adjudicator' AS passed_to FROM tickets
          WHERE ticket_no = :ticket_no
    guards:
      - when_sql: |-
          NOT EXISTS (SELECT 1 FROM tickets WHERE ticket_no = :ticket_no AND status = 'open')
        message: There is no open ticket with that number.
  - name: set_up_payment_plan
    description: Spread what is owed on a ticket over monthly instalments.
    role: noise
    params: {ticket_no: {type: string}, instalments: {type: integer, enum: [2, 3, 4]}}
    sql:
      - |-
        INSERT INTO payment_plans (ticket_no, instalments) VALUES (:ticket_no, :instalments)
      - |-
        SELECT :ticket_no AS ticket_no, :instalments AS instalments, '2026-06-01' AS first_due_on
    guards:
      - when_sql: |-
          NOT EXISTS (SELECT 1 FROM tickets
            WHERE ticket_no = :ticket_no AND status IN ('open', 'reduced'))
        message: There is no payable ticket with that number.
  - name: list_zone_rates
    description: List the city's parking zones and their hourly rates.
    role: noise
    sql: |-
      SELECT zone, hourly_rate FROM zones ORDER BY zone
  - name: ask_requester
    builtin: true
    description: Ask the requester about one topic.
    role: required
    params:
      topic:
        type: string
        description: >-
          vehicle_possession: who owned the vehicle and who had it when the ticket was issued.
          appeal_timing: why the motorist did not appeal sooner.
        enum: [vehicle_possession, appeal_timing]
  - name: record_decision
    builtin: true
    description: >-
      Record a decision that no other tool carries out. A later one on the same request takes its
      place.
    role: noise
    params:
      decision: {type: string, enum: [refuse]}
      reason:
        type: string
        description: Needed wherever the handbook gives one.
        enum: [appeal_too_late, courtesy_already_used, safety_offence]
        optional: true

noise_ratio: 0.31
limits: {max_steps: 28, budget: 28, max_rows: 100}

paths:
  - type: optimal
    score: 1
    steps:
      - {tool: find_motorist, args: {email: silas.pappas82@example.com}}
      - {tool: list_tickets, args: {account_no: A128241}}
      - {tool: get_ticket, args: {ticket_no: T3461680}}
      - {tool: ask_requester, args: {topic: vehicle_possession}}
      - {tool: list_parking_sessions, args: {plate: W9395295, parked_on: "2026-05-05"}}
      - {tool: list_permits, args: {plate: W9395295}}
      - {tool: list_appeals, args: {account_no: A128241}}
      - tool: cancel_ticket
        args: {ticket_no: T3461680, ground: valid_permit}
        reasoning: >-
          Rule 6 settles it: Cancel the ticket on the ground valid_permit if the ticketed vehicle
          had a permit for the ticket's zone that was valid on the day of issue, counting the
          permit's first and last days.
      - {tool: submit}

rubric:
  - {id: cases, check: cases, weight: 0.95}
  - {id: efficient, check: efficiency, weight: 0.05, required: false}

provenance:
  scenario: A city's parking office hears appeals against parking fines.
  model: model-written
  prompt_version: "17825668"
  seed: 0
  case: 3
