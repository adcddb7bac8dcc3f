package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"log/slog"
	"time"

	"github.com/riverqueue/river"
	"github.com/riverqueue/river/rivertype"
)

const (
	jobTimeout = 10 * time.Minute
	// maxJobAttempts, with the delays of NextRetry, keeps trying for about a day.
	maxJobAttempts = 100
)

// A jobQueue is a River client that runs no jobs. The client's own type is generic:
// were it a field of Store, every package that holds a Store would compile it again.
type jobQueue interface {
	InsertTx(context.Context, *sql.Tx, river.JobArgs, *river.InsertOpts) (*rivertype.JobInsertResult, error)
	JobList(context.Context, *river.JobListParams) (*river.JobListResult, error)
}

// Job is queued work. It carries ids only, never content, and may run more than once.
type Job struct {
	Queue string `json:"queue"`
	ID    string `json:"id,omitempty"`    // of a proposal or a mail
	Event int64  `json:"event,omitempty"` // the event that caused it
	Key   string `json:"key,omitempty"`   // whatever else the handler needs to tell jobs apart

	// Attempt counts from 1, and is set for the handler.
	Attempt int `json:"-"`
}

// Kind is the name under which River stores every Job.
func (Job) Kind() string { return "countersign" }

// Handler does the jobs of one queue.
type Handler struct {
	// Do is retried, with growing delays, while it returns an error.
	Do func(context.Context, Job) error
	// Workers is how many run at once on a node; the default is 1.
	Workers int
	// Every, if set, queues a job at the start and at this interval, on one node.
	Every time.Duration
}

// Later returns an error that makes a job run again after d, without counting as an attempt.
func Later(d time.Duration) error { return river.JobSnooze(d) }

// Enqueue queues a job to run after a delay, if the transaction commits.
func (tx *Tx) Enqueue(job Job, after time.Duration) error {
	tx.wrote = true
	opts := &river.InsertOpts{Queue: job.Queue}
	if after > 0 {
		opts.ScheduledAt = time.Now().Add(after)
	}
	return tx.session.asSQL(tx.ctx, func(sqlTx *sql.Tx) error {
		_, err := tx.store.jobs.InsertTx(tx.ctx, sqlTx, job, opts)
		return err
	})
}

// Work runs jobs, by their queue's handler, until ctx ends.
func (s *Store) Work(ctx context.Context, handlers map[string]Handler) error {
	if len(handlers) == 0 {
		<-ctx.Done()
		return nil
	}
	config := jobConfig(s.jobLog())
	config.Workers = river.NewWorkers()
	river.AddWorker(config.Workers, &jobWorker{handlers: handlers})
	config.Queues = map[string]river.QueueConfig{}
	for queue, h := range handlers {
		config.Queues[queue] = river.QueueConfig{MaxWorkers: max(h.Workers, 1)}
		if h.Every > 0 {
			config.PeriodicJobs = append(config.PeriodicJobs, river.NewPeriodicJob(river.PeriodicInterval(h.Every),
				func() (river.JobArgs, *river.InsertOpts) {
					return Job{Queue: queue}, &river.InsertOpts{Queue: queue, MaxAttempts: 1}
				}, &river.PeriodicJobOpts{RunOnStart: true}))
		}
	}
	client, err := river.NewClient(s.engine.jobDriver(), config)
	if err == nil {
		err = s.releaseJobs(ctx)
	}
	if err == nil {
		err = client.Start(ctx)
	}
	if err != nil && ctx.Err() == nil {
		return fmt.Errorf("starting the job queue: %w", err)
	} else if err == nil {
		<-client.Stopped()
	}
	return nil
}

// releaseJobs frees the jobs that a crash cut off. SQLite has one node, so there
// is no need to wait until River takes them for stuck.
func (s *Store) releaseJobs(ctx context.Context) error {
	if s.Shared() {
		return nil
	}
	return s.Write(ctx, func(tx *Tx) error {
		return errors.Join(tx.do(`UPDATE river_job SET state = 'available' WHERE state = 'running'`), tx.do(`DELETE FROM river_leader`))
	})
}

func jobConfig(log *slog.Logger) *river.Config {
	return &river.Config{
		Logger:                      log,
		FetchCooldown:               2 * time.Millisecond,
		FetchPollInterval:           500 * time.Millisecond,
		JobTimeout:                  jobTimeout,
		RescueStuckJobsAfter:        jobTimeout + time.Minute,
		MaxAttempts:                 maxJobAttempts,
		CompletedJobRetentionPeriod: time.Hour,
	}
}

func (s *Store) jobLog() *slog.Logger { return slog.New(warningsOnly{s.opts.Log.Handler()}) }

// warningsOnly keeps River's account of its daily round out of the log.
type warningsOnly struct{ slog.Handler }

func (h warningsOnly) Enabled(ctx context.Context, level slog.Level) bool {
	return level >= slog.LevelWarn && h.Handler.Enabled(ctx, level)
}

type jobWorker struct {
	river.WorkerDefaults[Job]
	handlers map[string]Handler
}

func (w *jobWorker) Work(ctx context.Context, job *river.Job[Job]) error {
	job.Args.Attempt = job.Attempt
	return w.handlers[job.Queue].Do(ctx, job.Args)
}

// NextRetry waits 1, 2, 4 seconds and so on, up to about a quarter of an hour.
func (w *jobWorker) NextRetry(job *river.Job[Job]) time.Time {
	return time.Now().Add(time.Second << min(max(job.Attempt-1, 0), 10))
}
